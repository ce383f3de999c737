// Copies each card onto a sheet of its own.
import '../page/main.tsx';
import { damageWords } from '../../compendium/effect-words.ts';
import { ABILITIES, SKILLS } from '../../compendium/terms.ts';
import { initiativeBonus, saveBonus, skillBonus, type Card } from '../../creatures/card.ts';
import { checkBonus } from '../../creatures/checks.ts';
import { statusName } from '../../creatures/conditions.ts';
import { hitDiceLeft } from '../../creatures/hero.ts';
import { diceOfFeature } from '../../creatures/typed.ts';
import { leftOf, slotKey } from '../../creatures/uses.ts';
import { isDead } from '../../creatures/vitals.ts';
import { signed } from '../../dice/notation.ts';
import { heroName } from '../../play/party.ts';
import { capitalised } from '../../table/phrases.ts';
import { fillBlanks, fillLog, tickBoxes } from '../sheet/fill.ts';
import { store } from '../store/store.ts';

const SLOT_COLUMNS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th', '9th'];

/** Shares a list out among so many rows, so that it does not lengthen the sheet. */
function inRows(items: string[], rows: number): string[] {
  const each = Math.ceil(items.length / rows);
  return Array.from({ length: rows }, (_, row) => items.slice(row * each, (row + 1) * each).join('; '));
}

function fillFigures(sheet: Element, name: string, card: Card) {
  const { level, xp, ac, speed, hitDie, casting, purse, deathSaves, concentration, statuses = [] } = card;
  fillBlanks(sheet, { Name: name, Level: level, XP: xp });
  fillBlanks(sheet, { 'People and class': card.about, Resists: card.resistant.join(', ') });
  fillBlanks(sheet, { 'HP now': card.left, Maximum: card.hp, Temporary: card.temp || '' });
  fillBlanks(sheet, {
    AC: ac,
    Initiative: signed(initiativeBonus(card)),
    Speed: speed,
    'Hit Die': `d${hitDie}`,
    'Dice left': hitDiceLeft(card),
  });
  fillBlanks(sheet, { pp: '', ...purse });
  fillBlanks(sheet, {
    Conditions: [...statuses.map(statusName), ...(concentration ? [`concentrating on ${concentration}`] : [])].join(
      '; ',
    ),
    ...(card.spells.length > 0 && { 'Spell DC': casting.dc, 'To hit': signed(casting.toHit) }),
  });
  tickBoxes(sheet, 'Death saves made', card.fate === 'stable' ? 3 : (deathSaves?.passed ?? 0));
  tickBoxes(sheet, 'Failed', isDead(card) ? 3 : (deathSaves?.failed ?? 0));
  tickBoxes(sheet, 'Exhaustion', card.exhaustion ?? 0);
}

function fillLists(sheet: Element, card: Card) {
  const { abilities, attacks, slots, spells, features, pack, critical } = card;
  const bySlot = (count: (of: number, level: number) => number) =>
    Object.fromEntries(slots.map((of, at) => [SLOT_COLUMNS[at]!, of > 0 ? count(of, at + 1) : '']));
  const trained = SKILLS.filter((skill) => card.skills[skill]).map(
    (skill) => `${capitalised(skill)} ${signed(skillBonus(card, skill))}`,
  );
  const things = pack.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name));
  const levels = [...new Set(spells.map(({ level }) => level))].toSorted();
  const told = features.map((feature) => {
    const { name, text, uses, heals, save } = feature;
    const dice = diceOfFeature(feature);
    const against = save && `DC ${save.dc ?? card.casting.dc} ${capitalised(save.ability)}.`;
    return {
      Features: [`${name}.`, against, dice && `${heals ? 'Heals ' : ''}${dice}.`, text].filter(Boolean).join(' '),
      Uses:
        uses &&
        (uses.per === 'turn'
          ? `${uses.count} a turn`
          : `${leftOf(card, { key: name, of: uses.count })} of ${uses.count}, ${uses.per}`),
    };
  });
  const logs = {
    abilities: ABILITIES.map((ability) => ({
      Score: abilities[ability],
      Check: signed(checkBonus(card, { ability })),
      Save: signed(saveBonus(card, ability)),
    })),
    attacks: attacks.map(({ name, toHit, damage, made }) => ({
      Attack: made ? `${name} (${made})` : name,
      'To hit': signed(toHit),
      Damage: damageWords(damage),
    })),
    skills: inRows(trained, 2).map((words) => ({ 'Trained skills': words })),
    slots: [bySlot((of) => of), bySlot((of, level) => leftOf(card, { key: slotKey(level), of }))],
    spells: levels.map((level) => ({
      Spells: spells
        .filter((spell) => spell.level === level)
        .map(({ name }) => name)
        .join(', '),
      Level: level,
    })),
    features: [...told, ...(critical < 20 ? [{ Features: `Critical hits on ${critical} or more.` }] : [])],
    pack: inRows(things, 4).map((words) => ({ Pack: words })),
  };
  for (const [name, records] of Object.entries(logs)) fillLog(sheet, name, records);
}

const main = document.querySelector('main')!;
const blank = main.firstElementChild!;

function show() {
  const { cards = {}, party } = store.view.campaign.state;
  const sheets = Object.entries(cards).map(([at, card]) => {
    const sheet = blank.cloneNode(true) as Element;
    fillFigures(sheet, heroName(party, Number(at)), card!);
    fillLists(sheet, card!);
    return sheet;
  });
  main.replaceChildren(...(sheets.length > 0 ? sheets : [blank]));
}

void store.ready.then(() => {
  store.subscribe(show);
  document.querySelector('button')!.disabled = false;
  document.documentElement.dataset.ready = '';
});
