import type { ComponentChild } from 'preact';
import { useRef } from 'preact/hooks';
import { signed } from 'rollbook/game';
import { library, Next, Select, type Props } from 'rollbook/screen';
import type { realm } from '../rules.ts';
import { asOn, dayAhead, hexesADay, hexesToday, type HexKind } from '../journey.ts';
import { campsiteDc, terrains } from '../tables.ts';
import { coloursOf } from '../../6d12/screen/settings.tsx';

interface Buttons {
  label: string;
  take(): unknown;
  others?: ComponentChild;
}

const button = (words: string, onClick: () => unknown) => (
  <button type="button" onClick={onClick}>
    {words}
  </button>
);

function hexButtons(session: Props<typeof realm>['session']): Buttons {
  const { game, send } = session;
  const enter = (kind: HexKind) => send('the hex', { type: 'hex', kind, colours: coloursOf(session) });
  const known = terrains(library);
  return {
    label: `Enter hex ${hexesToday(game).length + 1}`,
    take: () => enter('standard'),
    others: (
      <div class="ways">
        <Select
          label="Terrain ahead"
          value={known.find((one) => one === game.settings.mapped) ?? ''}
          options={['', ...known]}
          name={(terrain) => terrain || 'Roll terrain'}
          onChange={(mapped) => send('the choice of terrain', { type: 'settings', settings: { mapped } })}
        />
        {button('Special hex', () => enter('special'))}
        {button('Story point', () => enter('story point'))}
        {button('Rest', () => send('the halt', { type: 'halt' }))}
      </div>
    ),
  };
}

/** The main button, and the other ways on from here. */
export function NextStep({ session }: Props<typeof realm>) {
  const { send, value, day } = session;
  const game = asOn(session.game, day);
  const check = useRef<HTMLInputElement>(null);
  const early = hexesToday(game).length < hexesADay(game);
  const pressOn = button(early ? 'Travel on today' : 'One more hex', () => send('pressing on', { type: 'press on' }));

  function camp(event?: Event) {
    event?.preventDefault();
    const field = check.current!;
    if (field.reportValidity())
      void send('the camp', { type: 'camp', check: field.value ? field.valueAsNumber : undefined });
  }

  const dc = campsiteDc(library, game.here?.environment ?? value('environment'));
  const steps: Record<typeof game.next, () => Buttons> = {
    morning: () => ({
      label: `Begin day ${dayAhead(game, day)}`,
      take: () => send('the morning', { type: 'morning' }),
      others: game.trail.length > 0 && early && day <= game.day && pressOn,
    }),
    hex: () => hexButtons(session),
    'story point': () => ({
      label: `Roll story point ${game.storyPoints}`,
      take: () => send('the story point', { type: 'story point' }),
    }),
    camp: () => ({
      label: dc === undefined ? 'Make camp' : `Make camp, DC ${dc}`,
      take: () => camp(),
      others: (
        <form class="ways" onSubmit={camp}>
          <label class="check">
            Your Survival check
            <input ref={check} type="number" min={-20} max={99} placeholder={`d20${signed(game.settings.survival)}`} />
          </label>
          {pressOn}
        </form>
      ),
    }),
  };
  const { label, take, others } = steps[game.next]();
  return (
    <Next label={label} onClick={take}>
      {others}
    </Next>
  );
}
