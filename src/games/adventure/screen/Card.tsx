import { useState } from 'preact/hooks';
import { capitalised } from 'rollbook/game';
import { draft, Fold, IconButton, Jot, ResultWords, Select, type Props } from 'rollbook/screen';
import { KindPicker } from '../../fights/screen/KindPicker.tsx';
import { StatBlocks } from '../../fights/screen/StatBlocks.tsx';
import { inWords, joined, NO_FIGHT } from '../../fights/fight.ts';
import { MINION_KINDS } from '../../fights/villains.ts';
import {
  foesOf,
  LINE_NAMES,
  minionsOf,
  PARTS,
  siteOf,
  SITES,
  wordsOf,
  type Choices,
  type PartName,
} from '../adventure.ts';
import type { adventure } from '../rules.ts';

type Session = Props<typeof adventure>;

function Part({ session: { game, send }, name }: Session & { name: PartName }) {
  const [title] = PARTS[name];
  const typed = draft(`adventure ${name}`);
  const [isWriting, setWriting] = useState(typed.text !== undefined);
  const part = game.parts[name]!;
  const foes = foesOf(game).map((kind) => ({ ...kind, called: undefined }));
  const isChosen = name === 'foes' && (game.choices.leader ?? game.choices.minions);
  return (
    <div class={`part ${name}`}>
      <p class="label">{title}</p>
      {name !== 'foes' && (
        <button
          type="button"
          aria-label={`Write: ${title}`}
          aria-expanded={isWriting}
          onClick={() => setWriting(!isWriting)}
        >
          Write
        </button>
      )}
      <IconButton
        icon="again"
        label={`Reroll: ${title}`}
        onClick={() => send('the reroll', { type: 'reroll', part: name })}
      />
      {isWriting ? (
        <Jot
          draft={typed}
          start={wordsOf(part)}
          label={`Your own: ${title}`}
          maxLength={500}
          button="Save"
          onSubmit={(words) => {
            setWriting(false);
            if (words !== wordsOf(part)) void send('your own words', { type: 'write', part: name, words });
          }}
        />
      ) : part.own !== undefined || isChosen ? (
        <p class="result">{part.own ?? `${capitalised(inWords(foes))}. Minions: ${minionsOf(game)}.`}</p>
      ) : (
        <ResultWords result={part.line.roll!.result} />
      )}
      {name === 'foes' && <StatBlocks fight={joined(NO_FIGHT, foes)} />}
    </div>
  );
}

function ByHand({ session: { game, send } }: Session) {
  const [open, setOpen] = useState(false);
  const [leader] = foesOf(game);
  const choose = (choices: Choices) => send('the choice', { type: 'choose', choices });
  return (
    <Fold title="Choose the stat block, minions or site" onToggle={setOpen}>
      {open && leader && (
        <KindPicker label="Villain’s stat block" kind={leader} onChange={(kind) => choose({ leader: kind })} />
      )}
      <div class="fields halves">
        <Select
          label="Minions"
          value={minionsOf(game)}
          options={MINION_KINDS}
          name={(one) => capitalised(one)}
          onChange={(minions) => choose({ minions })}
        />
        <Select
          label="Lair"
          value={siteOf(game)}
          options={SITES}
          name={(one) => capitalised(one)}
          onChange={(site) => choose({ site })}
        />
      </div>
    </Fold>
  );
}

const ERRAND: PartName[] = ['goal', 'meeting', 'road', 'lair', 'reward'];
const NAMES: PartName[] = ['town', 'patron'];

/** Every part of the adventure, each to be rerolled or written by hand. */
export function Card({ session }: Session) {
  const { parts, stage } = session.game;
  const draw = (name: PartName) => <Part key={name} session={session} name={name} />;
  const hidden = LINE_NAMES.filter((name) => !parts[name]).map((name) => PARTS[name][0].toLowerCase());
  return (
    <>
      <section class="card" aria-label="The adventure">
        {ERRAND.map(draw)}
        {(['villain', 'foes', ...LINE_NAMES] as const).filter((name) => parts[name]).map(draw)}
        {hidden.length > 0 && stage !== 'won' && (
          <p class="note">Clues will reveal the villain’s {hidden.join(', then ')}.</p>
        )}
        {NAMES.map(draw)}
      </section>
      <ByHand session={session} />
    </>
  );
}
