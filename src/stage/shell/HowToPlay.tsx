import type { VNode } from 'preact';
import { range } from '../../core/numbers';
import { gameText, howToText, shellText } from '../../text/messages';
import { Dialog } from '../../ui/Dialog';
import type { Guide } from '../game';
import { BUTTONS, COMMANDS, controlOf } from '../input/bindings';
import { KeyCap } from './KeyCap';
import './how-to-play.css';

interface Props {
  guide: Guide;
  canRestart?: boolean;
  onClose: () => void;
}

export function HowToPlay({ guide, canRestart = true, onClose }: Props): VNode {
  const text = gameText();
  const players = range(0, guide.mostPlayers - 1);
  return (
    <Dialog title={text.howToPlay} class="how-to" onClose={onClose}>
      <ul>
        {guide.rules.map((rule) => (
          <li>{rule}</li>
        ))}
      </ul>
      <div class="set-up-pair">
        <table>
          <thead>
            <tr>
              <th scope="col">
                <b>{howToText().controls}</b>
              </th>
              {players.map((player) => (
                <th scope="col">{text.player({ number: player + 1 })}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {BUTTONS.map((button) => (
              <tr>
                <th scope="row">{guide.moves[button]}</th>
                {players.map((player) => (
                  <td>
                    <KeyCap control={controlOf(button, player)} />
                  </td>
                ))}
              </tr>
            ))}
            {guide.extraKeys}
            {COMMANDS.filter((command) => canRestart || command !== 'restart').map((command) => (
              <tr>
                <th scope="row">{text[command]}</th>
                <td colSpan={players.length}>
                  <KeyCap control={command} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        <div class="stack">
          <table>
            <caption>
              <b>{howToText().scoring}</b>
            </caption>
            <tbody>
              {guide.points.map(([event, points]) => (
                <tr>
                  <th scope="row">{event}</th>
                  <td>{points}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p class="soft">
            {guide.pointsNote} {howToText().gamepadNote}
          </p>
        </div>
      </div>
      <button class="button primary" onClick={onClose}>
        {shellText().close}
      </button>
    </Dialog>
  );
}
