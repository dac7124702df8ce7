import { buildRouteEnums, searchPlacesEnums } from '@mcp-2gis/api';
import * as z from 'zod';

/** Search wants a language and a country; navigation wants the language alone. */
export interface Locale {
  search?: (typeof searchPlacesEnums.locale)[number];
  navigation?: (typeof buildRouteEnums.locale)[number];
}

export const locale: z.ZodType<Locale> = z.string().transform((input, context) => {
  const asked = input.trim().toLowerCase().replace('-', '_');
  const [language, country] = asked.split('_');
  const search = searchPlacesEnums.locale.find((value) => value.toLowerCase() === asked);
  const navigation = buildRouteEnums.locale.find((value) => value === language);
  if (search || (navigation && country === undefined)) return { search, navigation };

  const ofLanguage = searchPlacesEnums.locale.filter((value) => value.startsWith(`${language}_`));
  const allowed = ofLanguage.length > 0 ? ofLanguage : searchPlacesEnums.locale;
  context.addIssue({
    code: 'custom',
    message:
      `must be a language with the place's country (${allowed.join(', ')}) or, for directions only, a language ` +
      `(${buildRouteEnums.locale.join(', ')}). Leave it out for the local language.`,
  });
  return z.NEVER;
});
