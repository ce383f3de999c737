// A small game of our own, and its expansion, in Datasworn's shape.
export const BY = 'https://creativecommons.org/licenses/by/4.0';
export const BY_NC = 'https://creativecommons.org/licenses/by-nc/4.0';

const rowsOf = (texts) => texts.map((text, at) => ({ min: at + 1, max: at + 1, text }));
const oracle = (name, ...texts) => ({
  name,
  oracle_type: 'table_text',
  dice: `1d${texts.length}`,
  rows: rowsOf(texts),
});

const authors = [{ name: 'The Saltmarsh Press' }];

export const SALT_ROAD = {
  datasworn_version: '0.0.10',
  type: 'ruleset',
  title: 'The Salt Road',
  authors,
  url: 'https://example.org/salt',
  license: BY,
  oracles: {
    weather: {
      name: 'Wind & <Tide>',
      summary: 'Roll at __dawn__.',
      contents: { wind: oracle('Wind', 'Still', 'Onshore'), fog: oracle('Fog', 'None', 'Low', 'Blind', 'Lifting') },
      collections: { storms: { name: 'Great Storms', contents: { omen: oracle('Omen', 'Gulls inland', 'Red sky') } } },
    },
    ask: { name: 'Questions', contents: { even: oracle('Even Odds', 'No', 'Yes') } },
  },
  truths: {
    sea: {
      name: 'The Sea',
      dice: '1d2',
      options: [
        { min: 1, max: 1, description: 'It is leaving.' },
        { min: 2, max: 2, description: 'It is coming back.' },
      ],
      _source: { title: 'The Salt Road', authors, license: BY_NC },
    },
  },
};

export const BRINE = {
  datasworn_version: '0.0.10',
  type: 'expansion',
  title: 'Brine Wells',
  authors,
  license: BY,
  oracles: { weather: { name: 'Air Below', contents: { draught: oracle('Draught', 'Warm', 'Sour') } } },
};

export const WHOLE_GAME = {
  'rollbook.yaml': 'systems: []\npapers: [a4]\n',
  'tables/brine.json': JSON.stringify(BRINE),
  'tables/salt.json': JSON.stringify(SALT_ROAD),
  'tables/camp/night/noises.yaml': '[An owl, A cough]',
  'tables/camp/meals.yaml': '[Eel, Samphire]',
};
