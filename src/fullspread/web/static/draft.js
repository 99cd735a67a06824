// The scenario being edited: its ships and sides, and which ship is in hand.
import { Editor } from "./editor.js";
import { warn } from "./request.js";

export const editor = new Editor(document.getElementById("editor"));
export const terms = JSON.parse(document.getElementById("drafting").dataset.terms);
export const sides = () => editor.data.sides ?? [];
export const ships = () => sides().flatMap((side) => side.ships ?? []);
export const sideOf = (ship) => sides().find((side) => side.ships?.includes(ship));
export const livery = (side) => `side-${sides().indexOf(side) % 4}`;

let chosenId;
export const chosen = () => ships().find((ship) => ship.id === chosenId) ?? ships()[0];

export function choose(ship) {
  chosenId = ship.id;
  editor.changed();
}

export function unused(make, taken) {
  for (let number = 1; ; number++) if (!taken.includes(make(number))) return make(number);
}

// Of the same class and rating as the one in hand, but with none of its history.
export function addShip(side, at) {
  const { characters, damage, ...like } = structuredClone(chosen() ?? {});
  const all = ships();
  const ship = {
    ...like,
    id: unused((number) => `ship-${number}`, all.map(({ id }) => id)),
    name: unused((number) => `Ship ${number + all.length}`, all.map(({ name }) => name)),
  };
  if (like.at) {
    const taken = all.map((other) => String(other.at));
    const step = like.at[0] > (editor.data.map?.width ?? terms.map.width) / 2 ? -2 : 2;
    ship.at = at ?? unused((number) => String([like.at[0] + step * number, like.at[1]]), taken).split(",").map(Number);
    ship.facing = side.ships?.[0]?.facing ?? like.facing;
  }
  (side.ships ??= []).push(ship);
  choose(ship);
}

// Moves it to another side, or with none removes it.
export function transfer(ship, to) {
  const from = sideOf(ship);
  if (from.ships.length === 1) {
    warn(`${from.name} needs a ship. Add another first, or remove the side.`);
  } else {
    from.ships.splice(from.ships.indexOf(ship), 1);
    to?.ships.push(ship);
  }
  editor.changed();
}
