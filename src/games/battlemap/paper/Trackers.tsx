import type { ComponentChildren } from 'preact';
import { capitalised, passivePerceptionOf, signed, stealthOf, type Compendium, type Row } from 'rollbook/game';
import { Blanks, Boxes, Log, NumberedTable, TableNumber, Track, type Numbered } from 'rollbook/screen';
import { inWords } from '../../fights/fight.ts';
import { RANKS, TABLES } from '../game.ts';
import { RESULT_TAGS } from '../needs.ts';
import { monsterOf, type Evening } from '../ready/evening.ts';

interface Props {
  evening: Evening;
  among: Numbered;
  compendium: Compendium;
}

const column = (heading: string, share = 1) => ({ heading, share, boxes: false });
const ticks = (heading: string) => ({ heading, share: 1, boxes: true });

function Sheet({ title, number, children }: { title: string; number?: number; children: ComponentChildren }) {
  return (
    <article class="sheet">
      <header>
        <h1>
          {number && <TableNumber number={number} />} {title}
        </h1>
      </header>
      {children}
    </article>
  );
}

function Ranks({ evening: { setup }, compendium }: Props) {
  return (
    <table class="log ranks">
      <thead>
        <tr>
          {['Rank', 'Monster', 'CR', 'AC', 'HP', 'Speed', 'Stealth', 'Passive Perception'].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {RANKS.map((rank) => {
          const monster = monsterOf(setup.picks[rank]!, compendium);
          const { name, cr, ac, hp, speed } = monster;
          return (
            <tr>
              <th scope="row">{capitalised(rank)}</th>
              {[name, cr, ac, hp, speed, signed(stealthOf(monster)), passivePerceptionOf(monster)].map((figure) => (
                <td>{figure}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** The three trackers and the record, with this quest's monsters and figures written in. */
export function Trackers(props: Props) {
  const { evening, among } = props;
  const { picks, ready, storyPoints } = evening.setup;
  const isPair = ready.order.heroes > 1;
  function withMonsters(row: Row): Row {
    const kinds = RESULT_TAGS.on(row).flatMap(({ name }) =>
      RANKS.flatMap((rank) => (rank === name ? picks[rank]! : [])),
    );
    if (kinds.length === 0) return row;
    const named = [...row.cells.at(-1)!, ' ', { kind: 'italic' as const, text: [`${capitalised(inWords(kinds))}.`] }];
    return { ...row, cells: row.cells.with(-1, named) };
  }
  const encounters = among.get(TABLES.encounter)!;
  return (
    <>
      <Sheet title="Event Tracker" number={among.numberOf(TABLES.event)}>
        <p>
          <b>Roll at the end of every round.</b> Once you have seen the d100, or the d20 for a skip, each Clue Point
          that you spend adds 10 to it. A boosted d100 stops at 99.
        </p>
        <NumberedTable table={among.get(TABLES.event)!} among={among} isTracker fill />
      </Sheet>
      <Sheet title="Monster Tracker" number={among.numberOf(TABLES.monsters)}>
        <p>
          <b>Roll after the Event roll while enemies are on the map, and then take their turns.</b> Never roll it in the
          boss fight. Each enemy has one healing surge: an action to spend up to half its Hit Dice.{' '}
          {isPair && 'To pick a target, roll a d4: 1–2 is the first hero, and 3–4 the second. '}With a sidekick, share a
          d6 evenly.
        </p>
        <NumberedTable table={among.get(TABLES.monsters)!} among={among} isTracker />
        <Boxes label="Skip the next roll: all attack" count={1} />
        <h2>Enemies in play</h2>
        <Log
          columns={[column('Enemy', 4), column('AC'), column('HP'), column('HP left', 6), ticks('Surge')]}
          rows={12}
          fill
        />
        <Blanks labels={['Last kill', 'CR', 'HP']} />
      </Sheet>
      <Sheet title="Standard Encounter Tracker" number={among.numberOf(TABLES.encounter)}>
        <p>
          <b>Roll when a fight breaks out.</b> If a result names a difficulty, take that row with no roll. Place each
          monster d12 squares away. If your Stealth beats their passive Perception, they are surprised; if not, they try
          the same on you. These fights give no treasure unless a table says so.
        </p>
        <NumberedTable table={{ ...encounters, rows: encounters.rows.map(withMonsters) }} among={among} isTracker />
        <Ranks {...props} />
        <h2>Quest Record</h2>
        <Log
          columns={[
            column('Hero', 3),
            column('Initiative'),
            column('AC'),
            column('HP left', 3),
            column('Hit Dice'),
            ticks('Surge'),
            ticks('Inspired'),
          ]}
          rows={ready.order.heroes + 1}
        />
        <Track label="Round" stops={Array.from({ length: 25 }, (_, at) => at + 1)} />
        <div class="columns">
          <Boxes label="Clue Points" count={12} />
          <Boxes label="Short rest taken" count={1} />
        </div>
        <Log
          columns={[column('Story Point'), ticks('Reached'), column('What happened', 4), column('Clues and finds', 4)]}
          rows={storyPoints}
          numbered
          fill
        />
        <Log columns={[column('Boon, bane or other effect', 4), column('Whose'), column('Until', 2)]} rows={3} />
      </Sheet>
    </>
  );
}
