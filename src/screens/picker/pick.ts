import { requestLastingStorage } from '../../platform/install';
import { go, route } from '../../platform/route';
import { chooseStudent, GUEST_ID } from '../../storage/current';

export function pick(id: string): void {
  chooseStudent(id);
  if (id !== GUEST_ID) requestLastingStorage();
  go(route.peek().params.get('next') ?? '/home');
}
