import type { Vehicle } from './vehicle.ts';

const MAX_NAME_LENGTH = 56;

/** Vehicles of one name are told apart by their plate or driver, or else by a number. */
export function named(vehicles: Omit<Vehicle, 'name'>[]): Vehicle[] {
  const fold = (name: string): string => name.toLowerCase();
  const nameOf = (aliases: string[], parts: number): string =>
    aliases.slice(0, parts).join(' ').slice(0, MAX_NAME_LENGTH);
  const isOwn = (name: string, parts: number): boolean =>
    name !== '' && vehicles.filter(({ aliases }) => fold(nameOf(aliases, parts)) === fold(name)).length === 1;
  const used = new Set(
    vehicles.flatMap(({ aliases }) => (isOwn(nameOf(aliases, 1), 1) ? fold(nameOf(aliases, 1)) : [])),
  );
  return vehicles.map((vehicle) => {
    const [short, long] = [nameOf(vehicle.aliases, 1), nameOf(vehicle.aliases, 2)];
    if (isOwn(short, 1)) return { ...vehicle, name: short };
    let name = isOwn(long, 2) ? long : `${short} 1`.trim();
    for (let number = 2; used.has(fold(name)); number++) name = `${short} ${number}`.trim();
    used.add(fold(name));
    return { ...vehicle, name };
  });
}
