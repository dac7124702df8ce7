import type { Resource } from '@mcp-2gis/runtime/guidance';

const MARKDOWN = 'text/markdown';

const PLACE_FORMS = `# How to give a place

| Form | Example |
|---|---|
| A ref from an earlier result (best) | 2gis:70000001019030190 |
| An address with its city | Москва, Тверская 7 |
| A name | Dubai Mall |
| Labelled coordinates; a bare pair is latitude first | lat=55.7558,lon=37.6173 |
| A 2GIS link | https://2gis.ru/moscow/firm/4504127908538375 |

| match | Means |
|---|---|
| exact | What was asked |
| street, area | A street, district or town, not a house |
| house_variant | The same number, but only one of the two has a block or letter: tell the user |
| unverified | Nothing confirms or contradicts it: tell the user what was used |
| other_house, other_city, similar_name | Not what was asked |
| coordinates | The point as given; the address is only the nearest one |
`;

const COVERAGE = `# Where 2GIS has data

2GIS publishes no list of countries for its API. This one comes from a 2024 copy of its list of regions.

- Many cities: Russia, Kazakhstan, Saudi Arabia.
- One or two regions, often a single city each: Azerbaijan, Bahrain, Belarus, Chile, Cyprus, Czechia, Egypt, Iraq,
  Italy, Kuwait, Kyrgyzstan, Oman, Qatar, the UAE, Uzbekistan.
- Likely, because searches take their locales: Armenia, China, Georgia, Morocco and, by another's report, Tajikistan.

A key may not reach every country. Outside these countries, "not found" means no data, not that the place does not exist. Public transport is missing for some towns.
Replies come in the region's language, whatever the language of the question.
`;

const SANDBOX = `# The sandbox's fictional towns

| Town | Language, offset | Try |
|---|---|---|
| Тестоград | Russian, +03:00 | Тестоград, улица Ленина 9; Галерея; Тестоград Экспо; Тестоград-Главный |
| Примерск, 35 km east | Russian, +03:00 | Примерск, улица Чехова 9; Музей утюга |
| Sampleton | English, +04:00 | 7 Main Street, Sampleton; Sampleton Mall; Sampleton Central |

No real place exists here.
`;

export const resources: Resource[] = [
  {
    uri: 'mcp-2gis://guide/places',
    name: 'place-forms',
    description: 'Ways to give a place, and what each match means',
    mimeType: MARKDOWN,
    read: async () => PLACE_FORMS,
  },
  {
    uri: 'mcp-2gis://guide/coverage',
    name: 'coverage',
    description: 'The countries where 2GIS has data',
    mimeType: MARKDOWN,
    read: async () => COVERAGE,
  },
  {
    uri: 'mcp-2gis://guide/sandbox',
    name: 'sandbox-towns',
    description: 'The fictional towns, with places to try',
    mimeType: MARKDOWN,
    read: async () => SANDBOX,
    sandboxOnly: true,
  },
];
