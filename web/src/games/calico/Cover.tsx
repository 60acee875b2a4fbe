import { At } from "./pieces/art";
import { PatchArt } from "./pieces/Patch";
import { CatArt } from "./pieces/tokens";

const ROWS = [
  "teal-vines teal-dots yellow-stripes yellow-flowers pink-ferns purple-dots navy-vines navy-stripes",
  "teal-ferns pink-flowers yellow-dots green-vines green-quatrefoil purple-flowers purple-stripes teal-flowers",
  "navy-flowers pink-stripes pink-quatrefoil navy-dots navy-ferns green-dots yellow-vines yellow-ferns",
  "purple-quatrefoil purple-vines teal-stripes teal-quatrefoil pink-dots pink-vines yellow-quatrefoil green-stripes",
  "green-ferns green-flowers yellow-dots purple-ferns teal-flowers navy-quatrefoil pink-stripes pink-flowers",
];

/** A corner of a quilt with cats on it, for the home page. */
export function Cover() {
  return (
    <svg viewBox="0 0 700 346" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="700" height="346" fill="#6b5560" />
      {ROWS.map((row, down) =>
        row.split(" ").map((patch, across) => (
          <At key={`${down} ${patch}`} x={100 * across + 50 * (down % 2)} y={86.6 * down}>
            <PatchArt patch={patch} />
          </At>
        )),
      )}
      <use href="#calico-button-pink" x="122" y="152" />
      <use href="#calico-button-yellow" x="622" y="152" />
      <At x={305} y={182} scale={1.9}>
        <CatArt name="callie" />
      </At>
      <At x={505} y={170} scale={1.45}>
        <CatArt name="millie" />
      </At>
    </svg>
  );
}
