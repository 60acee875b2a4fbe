import { Fragment } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { type Actor, classes, Icon, listed, type Seat, SeatBadge } from "../../../shell";
import { dyeOf, type Player, type QuiltData } from "../catalogue";
import { Patch } from "../pieces/Patch";
import { Quilt } from "../pieces/Quilt";
import { spoken } from "../words";
import "./players.css";

export function SmallHand({ hand }: { hand: Player["hand"] }) {
  if (hand.length === 0) return null;
  const patches = listed(hand.map((patch) => (patch ? spoken(patch) : "a hidden patch")));
  return (
    <span class="calico-small-hand" role="img" aria-label={`holds ${patches}`}>
      {hand.map((patch, at) => (
        <Patch key={at} patch={patch} />
      ))}
    </span>
  );
}

/** Redrawn only when its quilt grows, as every view brings new objects for all four. */
function Miniature({ quilt }: { quilt: QuiltData }) {
  return useMemo(
    () => <Quilt quilt={quilt} class="miniature" />,
    [quilt.board, quilt.last, quilt.sewn[quilt.last ?? ""], quilt.goals.length],
  );
}

/** The score, and for a moment what it has just gained. */
function Score({ score }: { score: number }) {
  const seen = useRef({ score, gain: 0 });
  if (score !== seen.current.score) seen.current = { score, gain: score - seen.current.score };
  const { gain } = seen.current;
  return (
    <Fragment key={score}>
      {gain > 0 && (
        <span class="gain" aria-hidden="true">
          +{gain}
        </span>
      )}
      <b>{score}</b>
    </Fragment>
  );
}

/** As many letters as fit a quarter of a phone's width. */
const SHORT_NAME = 12;

interface PlayersProps {
  players: readonly Player[];
  seats: readonly Seat[];
  actor: Actor;
  winners: readonly number[];
  shown: number;
  /** The seat whose quilt is usually the large one, and needs no miniature. */
  large: number;
  miniatures?: boolean;
  onShow: (seat: number) => void;
}

export function Players({ players, seats, actor, winners, shown, large, ...rest }: PlayersProps) {
  const pictured = seats.filter(({ index }) => rest.miniatures && index !== large);
  const long = seats.some(({ name }) => name.length > SHORT_NAME);
  return (
    <div
      class={classes(
        "calico-players",
        seats.length > 2 && "many",
        long && "long",
        pictured.length > 1 && "gallery",
      )}
      style={{ "--pictures": pictured.length || 1 }}
      role="group"
      aria-label="Players' quilts"
    >
      {seats.map((seat) => {
        const player = players[seat.index];
        if (!player) return null;
        const { quilt, hand } = player;
        return (
          <button
            key={seat.index}
            type="button"
            class={classes("calico-player", pictured.includes(seat) && "pictured")}
            style={{ "--board": dyeOf(quilt.board).cloth }}
            aria-pressed={seat.index === shown}
            onClick={() => rest.onShow(seat.index)}
          >
            <SeatBadge seat={seat} />
            <span class="score">
              {winners.includes(seat.index) && <Icon name="trophy" />}
              {seat.index === actor && <Icon name="play" />}
              <Score score={quilt.score} />
              <span class="visually-hidden">points{seat.index === actor && ", to play"}</span>
            </span>
            {pictured.includes(seat) && (
              <>
                <span class="picture">
                  <Miniature quilt={quilt} />
                </span>
                <SmallHand hand={hand} />
              </>
            )}
          </button>
        );
      })}
    </div>
  );
}
