import { usualPlural } from 'rollbook/game';
import { IRREGULAR_PLURALS } from './monster-facts.ts';

export const pluralOf = (name: string): string => IRREGULAR_PLURALS.get(name) ?? usualPlural(name);

export const withArticle = (name: string): string => `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
