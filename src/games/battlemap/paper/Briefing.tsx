import { capitalised, priceWords, withAnd, withoutName, type Compendium, type Plan } from 'rollbook/game';
import type { Numbered } from 'rollbook/screen';
import { inWords } from '../../fights/fight.ts';
import { TABLES } from '../game.ts';
import { KEYWORDS, ORACLE, REWARD, type Evening } from '../ready/evening.ts';
import { bossWords } from '../ready/outline.ts';

interface Props {
  evening: Evening;
  plan: Plan;
  among: Numbered;
  compendium: Compendium;
}

/** Gear that needs no rule to be looked up. */
const WARES = [
  'Arrows',
  'Crossbow Bolts',
  'Dagger',
  'Shield',
  'Hempen Rope',
  'Grappling Hook',
  'Rations',
  "Thieves' Tools",
];

/** The rooms, and the rules for the evening. */
export function Briefing({ evening, plan, among, compendium }: Props) {
  const wares = WARES.flatMap((name) => compendium.find('gear', name) ?? []);
  const { ready, picks, place } = evening.setup;
  const { heroes, level } = ready.order;
  const rooms = plan.places.filter(({ number }) => number);
  const rollOn = (id: string) => `${among.get(id)!.title} (${among.cite(id)})`;
  return (
    <article class="sheet briefing">
      <header>
        <h1>The Quest</h1>
      </header>
      <div class="columns">
        <div class="column">
          <h2>The {place === 'dungeon' ? 'rooms' : 'ground'}</h2>
          <p>{ready.site.text}</p>
          {rooms.map((room) => (
            <p>
              <b>
                {room.number}. {room.name}.
              </b>{' '}
              {withoutName(room)} <i>{room.joins?.()}</i>
            </p>
          ))}
          <h2>Who is here</h2>
          <p>
            A <b>Minion</b> is {inWords([picks.minion!])}, a <b>Soldier</b> {inWords([picks.soldier!])}, and a{' '}
            <b>Leader</b> {inWords([picks.leader!])}. In {rooms.at(-1)!.number} waits <b>the boss:</b>{' '}
            {bossWords(ready.bosses)}.
          </p>
          <h2>The map</h2>
          <p>
            Furniture that gives cover fills its squares. Half cover adds 2 to AC and Dexterity saves, and
            three-quarters adds 5. Difficult ground costs double to cross. Whoever enters a hazard makes a DC 12
            Dexterity save or takes {evening.tier}d6 damage; a pit or drop is a fall instead, for 1d6 each 10 ft.{' '}
            {evening.site.style === 'dungeon' &&
              'A locked door or bars take a DC 13 check with thieves’ tools or Athletics, and a secret door a DC 13 Investigation check.'}
            {evening.site.style === 'outdoors' && 'Whatever hems in the open ground cannot be crossed in a fight.'}
          </p>
        </div>
        <div class="column">
          <h2>To begin</h2>
          <p>
            Give {heroes > 1 ? 'each' : 'your'} hero the most hit points that their Hit Dice allow.{' '}
            {heroes === 1 && level === 1 && 'A lone hero of level 1 needs a sidekick, so bring one. '}
            Start at the entrance. Roll initiative once, and keep that order until the boss.
          </p>
          <h2>A round</h2>
          <ol>
            <li>
              <b>Each hero takes a 5e turn.</b> For a move outside a fight, roll on {rollOn(TABLES.move)}. The first to
              stand on a number rolls on {rollOn(TABLES.story)}.{' '}
              {among.get(TABLES.room) && `For a busier map, roll on ${rollOn(TABLES.room)} in each new room.`}
            </li>
            <li>
              <b>Make the Event roll</b> ({among.cite(TABLES.event)}), fight or no fight.
            </li>
            <li>
              <b>Make the Monster roll</b> ({among.cite(TABLES.monsters)}) if enemies are on the map. They do only what
              it allows.
            </li>
          </ol>
          <p>
            For anything else, ask the {rollOn(ORACLE)}. {rollOn(KEYWORDS)} will tie a result to the story.
          </p>
          <h2>Staying alive</h2>
          <p>
            You have <b>one short rest.</b> It gives back {Math.max(1, Math.floor(level / 4))} of your Hit Dice. Each
            hero also has <b>one healing surge:</b> as an action, spend up to half your Hit Dice, adding your
            Constitution modifier to each.
          </p>
          <h2>Clue Points</h2>
          <p>
            Spend them after you see a roll. Each one moves What Found by 5, adds 10 to an Event roll or its skip, takes
            1d4 off a Standard Encounter, or buys inspiration.
          </p>
          <h2>Who may turn up</h2>
          <p>
            {evening.sidekick && (
              <>
                For <b>a sidekick,</b> use the {evening.sidekick.name}’s stat block.{' '}
              </>
            )}
            <b>A merchant</b> has{' '}
            {withAnd(wares.map(({ name, cost }) => `${name.toLowerCase()} (${priceWords(cost)})`))}. An event that needs
            a last kill does nothing until you have one.
          </p>
          <h2>The boss</h2>
          <p>
            In the last room, roll initiative afresh for everyone. Keep making Event rolls, at count 0, but no Monster
            rolls: play the boss as cleverly as you can. If you win, read the ending below, roll on {rollOn(REWARD)}
            {level < 20 && `, and rise to level ${level + 1}`}.
          </p>
        </div>
      </div>
      <p class="ending">
        <b>How it ends.</b> {capitalised(ready.outcome)}
      </p>
    </article>
  );
}
