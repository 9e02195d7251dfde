import { expect, test } from 'vitest';
import { parseZone, zonesLike } from '../../src/text/time-zones.js';

test.each([
  ['Munich', 'Europe/Berlin'],
  [' mumbai ', 'Asia/Kolkata'],
  ['Krakow', 'Europe/Warsaw'],
  ['Lodz', 'Europe/Warsaw'],
  ['São Paulo', 'America/Sao_Paulo'],
  ['Etc/GMT-3', 'Etc/GMT-3'],
  ['CET', 'Europe/Berlin'],
  ['gmt', 'UTC'],
  ['JST', 'Asia/Tokyo'],
  ['Eastern Standard Time', 'America/New_York'],
  ['UTC+2', 'UTC+2'],
  ['GMT−03:30', 'UTC-3:30'],
  ['+0545', 'UTC+5:45'],
  ['UTC+15', undefined],
  ['IST', undefined],
  ['Valencia', undefined],
  ['Muni', undefined],
  ['', undefined],
])('the zone of %j is %s', (typed, zone) => {
  expect(parseZone(typed)).toBe(zone);
});

test("a zone's own city always means that zone", () => {
  const zones = Intl.supportedValuesOf('timeZone');
  expect(zones.map((zone) => parseZone(zone.split('/').at(-1)!))).toEqual(zones);
});

test('suggestions find cities, and offer each zone of an ambiguous one', () => {
  expect(zonesLike('muni')).toContain('Europe/Berlin');
  expect(zonesLike('Valencia')).toEqual(['America/Caracas', 'Europe/Madrid']);
  expect(zonesLike('')[0]).toBe('UTC');
  expect(zonesLike('').filter((zone) => parseZone(zone) !== zone)).toEqual([]);
});
