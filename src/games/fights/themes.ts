import type { Cr, Environment } from 'rollbook/game';
import { BESTIARY, monstersFor } from './bestiary.ts';
import { kindOf, type Kind } from './fight.ts';

interface Cast {
  label: string;
  /** Where it borrows from at a CR that its own monsters lack. */
  home: Environment;
  /** Of two at one CR, the first is suggested first. */
  monsters: string[];
}

const cast = (label: string, home: Environment, ...lines: string[]): Cast => ({
  label,
  home,
  monsters: lines.flatMap((line) => line.split(', ')),
});

export const THEMES = {
  warband: cast(
    'Warband',
    'hill',
    'jackal, hyena, kobold, goblin, hobgoblin, orc, bugbear, ogre, minotaur, ettin, troll, wyvern, oni, frost giant',
    'fire giant, young red dragon, behir, archmage, storm giant, adult black dragon, purple worm, iron golem',
    'adult red dragon',
  ),
  crypt: cast(
    'Restless dead',
    'dungeon',
    'rat, bat, giant rat, skeleton, zombie, shadow, ghoul, specter, ghast, wight, mummy, ghost, wraith, vampire spawn',
    'mage, shield guardian, spirit naga, bone devil, stone golem, gynosphinx, archmage, vampire, adult black dragon',
    'mummy lord, iron golem, androsphinx',
  ),
  outlaws: cast(
    'Outlaws',
    'urban',
    'commoner, baboon, bandit, wolf, thug, scout, spy, bandit captain, veteran, wereboar, gladiator, mage, oni',
    'assassin, cloud giant, stone golem, efreeti, archmage, rakshasa',
  ),
  cult: cast(
    'Cult and fiends',
    'dungeon',
    'lemure, commoner, cultist, dretch, acolyte, shadow, imp, quasit, cult fanatic, bearded devil, hell hound',
    'succubus, barbed devil, vrock, oni, chain devil, glabrezu, aboleth, horned devil, erinyes, nalfeshnee, ice devil',
    'mummy lord, marilith, adult red dragon',
  ),
  wild: cast(
    'Wild things',
    'forest',
    'badger, awakened shrub, blood hawk, wolf, black bear, dire wolf, giant boar, owlbear, weretiger, shambling mound',
    'mammoth, giant ape, tyrannosaurus rex, treant, guardian naga, roc, adult green dragon',
  ),
  deep: cast(
    'Crawling dark',
    'dungeon',
    'spider, giant fire beetle, stirge, giant centipede, darkmantle, giant spider, ettercap, phase spider',
    'black pudding, roper, drider, young black dragon, cloaker, clay golem, aboleth, behir, purple worm',
  ),
  tower: cast(
    "Wizard's works",
    'dungeon',
    'homunculus, awakened shrub, flying snake, flying sword, magma mephit, animated armor, gargoyle, hell hound',
    'black pudding, flesh golem, invisible stalker, shield guardian, spirit naga, clay golem, stone golem, djinni',
    'archmage, rakshasa, ice devil, iron golem, androsphinx',
  ),
  dragon: cast(
    "Dragon's brood",
    'mountain',
    'giant fire beetle, scorpion, kobold, giant lizard, lizardfolk, copper dragon wyrmling, black dragon wyrmling',
    'blue dragon wyrmling, red dragon wyrmling, half-red dragon veteran, wyvern, young black dragon',
    'young green dragon, young blue dragon, young red dragon, behir, adult white dragon, adult black dragon',
    'adult green dragon, adult blue dragon, adult red dragon',
  ),
};

export type Theme = keyof typeof THEMES;

/** A monster of this CR that suits the theme, and if possible is not one of those `taken`. */
export function suggest(theme: Theme, cr: Cr, taken: Kind[] = [], bestiary = BESTIARY): Kind {
  const { monsters, home } = THEMES[theme];
  const own = monsters.flatMap((name) => bestiary.find((monster) => monster.name === name && monster.cr === cr) ?? []);
  const all = [...own, ...(monstersFor(home, cr, bestiary)?.monsters ?? [])];
  const best = all.find(({ name }) => !taken.some((kind) => kind.name === name)) ?? all[0];
  // The SRD has nothing at some of the highest ratings, so there the player fills in the figures.
  return best ? kindOf(best) : { name: 'boss', cr, ac: 10, hp: 1 };
}
