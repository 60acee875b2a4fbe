import type { ComponentChildren } from "preact";
import { DieIcon, SpotIcon, YachtIcon } from "../art";
import { FACES } from "../table/real-die";
import { COLOURS } from "../types";
import { Figure } from "./Figure";
import "./learn.css";

function Ruling({ children }: { children: ComponentChildren }) {
  return (
    <p class="race-ruling">
      <span class="tag">Ruling</span> {children}
    </p>
  );
}

export function Rules() {
  return (
    <div class="prose race-rules">
      <p>
        Be the first to sail a yacht across the sea. The die says how far you go; you choose which
        way.
      </p>
      <p class="notice">
        <strong>The course is new.</strong> Becalmed is a game by iRis Graphic Design Limited. This
        unofficial edition follows its rule sheet, but the original board could not be found, so
        every course here was drawn for Catamaran. If you own the board, you can{" "}
        <a href="/designer">enter it in the designer</a>. Each <span class="tag">Ruling</span>{" "}
        settles something that the sheet leaves open.
      </p>

      <section>
        <h2>The yachts</h2>
        <div class="row race-line-up">
          {COLOURS.map((colour) => (
            <YachtIcon key={colour} colour={colour} />
          ))}
        </div>
        <p>
          Turns go red, green, blue, yellow, and once round them all is a <em>round</em>. Four
          players sail one each. Two sail red against green, blue against yellow, or two each: red
          and blue against green and yellow, with each yacht rolling for itself.
        </p>
      </section>

      <section>
        <h2>Your turn</h2>
        <div class="row race-line-up">
          {FACES.map((face) => (
            <DieIcon key={face} face={face} />
          ))}
        </div>
        <p>
          Press ROLL DICE. The die shows 0 to 6, all equally likely. A 0 does not move, and a 6
          earns no extra roll.
        </p>
        <p>
          <strong>Sail exactly that many spots</strong>, all ahead or all astern. You may use a lane
          of any colour, and change lanes where they cross.
        </p>
        <Figure
          caption="With a 2, red may go straight on, turn down the green lane, or sail astern."
          spots="red red red red crossing red red red"
          yachts={{ red: 3 }}
          die={2}
          lit={[1, 5]}
          crossing={4}
        />
        <Ruling>No yacht can sail into a start.</Ruling>
        <p>
          <strong>One yacht to a spot</strong>, except in a calm. You may pass other yachts, and
          their spots count.
        </p>
        <p>
          <strong>You must move if you can</strong>, even astern or into trouble. With nowhere to
          land, your turn is forfeit.
        </p>
        <Figure
          caption="Green is on the spot three ahead, so red has to sail astern."
          spots="red red red red red red red red"
          yachts={{ red: 3, green: 6 }}
          die={3}
          lit={[0]}
        />
      </section>

      <section>
        <h2>
          <SpotIcon symbol="spot-white" /> Whales
        </h2>
        <p>
          Land on white and you are <strong>held</strong>. Roll once each turn until you get a 0 or
          a 6. With a 6, sail six or roll again.
        </p>
        <Ruling>
          A 0 frees you where you lie, and ends your turn. The second roll after a 6 is an ordinary
          one that you must play, and is your only choice if you cannot sail six.
        </Ruling>
        <p>
          <strong>Nobody passes a yacht on a white spot</strong> until it has moved off, whether or
          not it is still held. Take another route if there is one, or wait.
        </p>
        <Figure
          caption="Green is among the whales, so red cannot get by. With no way astern, its turn is forfeit."
          spots="start red red white red red red red"
          yachts={{ red: 1, green: 3 }}
          die={4}
          barred={[5]}
        />
        <Ruling>
          It blocks its owner’s other yacht too. Two different white spots may be occupied at once.
        </Ruling>
      </section>

      <section>
        <h2>
          <SpotIcon symbol="spot-orange" /> Calms
        </h2>
        <p>
          Land on orange and you are <strong>becalmed</strong>: you miss your next turn, without
          rolling. Any number of yachts may share a calm.
        </p>
      </section>

      <section>
        <h2>
          <SpotIcon symbol="spot-purple" /> Wind
        </h2>
        <p>
          Land on purple and you <strong>may roll again</strong>, or stay. If you roll, you must
          play the roll; it may take you to more wind.
        </p>
        <Figure
          caption="Only landing counts. Red passes the empty whales and the calm, and catches the wind."
          spots="red red white orange red purple red red"
          yachts={{ red: 1 }}
          die={4}
          lit={[5]}
        />
      </section>

      <section>
        <h2>
          <SpotIcon symbol="spot-berth" ink="yacht-red" /> The finish
        </h2>
        <p>
          Any berth will do, and you need no exact roll. A yacht that is home leaves the course.
        </p>
        <Figure
          caption="Two spots from a berth, a 5 is enough."
          spots="red red red red red red red berth"
          yachts={{ red: 5 }}
          die={5}
          lit={[0, 7]}
        />
        <p>
          <strong>The round is completed</strong>, extra rolls included. Every player with a yacht
          home by then wins; if there is more than one, they draw.
        </p>
        <Ruling>With two yachts each, one home is enough, and two home do not beat one.</Ruling>
        <Ruling>A race that nobody has won after 2,000 rounds is drawn by all.</Ruling>
      </section>

      <section>
        <h2>House rules</h2>
        <p>Choose these when you set up a race.</p>
        <ul>
          <li>
            <strong>Three players</strong> sail red, green and blue.
          </li>
          <li>
            <strong>A nought rolls again:</strong> a 0 frees a held yacht, which rolls again at
            once.
          </li>
          <li>
            <strong>One pod of whales:</strong> nobody lands on white while another yacht is on any
            white spot.
          </li>
          <li>
            <strong>Both must finish:</strong> with two yachts each, you need both home.
          </li>
        </ul>
      </section>

      <section>
        <h2>At the table</h2>
        <p>
          Tap a lit spot, or its button below the chart. Drag the chart to move it; pinch or scroll
          to zoom. On a keyboard, <kbd>R</kbd> rolls, <kbd>1</kbd> to <kbd>9</kbd> sail to that
          destination and <kbd>S</kbd> stays. The settings can play forced moves for you.
        </p>
      </section>
    </div>
  );
}
