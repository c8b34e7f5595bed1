import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent } from 'preact';
import { textLoaded } from '../text/language';
import { reportCrash } from './CrashGuard';

/** A component that is downloaded when it is first shown, and shows nothing until then. */
export function lazy<Props>(load: () => Promise<ComponentType<Props>>): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | null>(null);
  return (props) => {
    const Component = loaded.value;
    if (Component) return <Component {...props} />;
    load()
      .finally(textLoaded)
      .then((component) => (loaded.value = component), reportCrash);
    return null;
  };
}
