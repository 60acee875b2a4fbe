import "./shell/styles/tokens.css";
import "./shell/styles/base.css";
import { render } from "preact";
import { FEATURES } from "./features";
// Stylesheets cascade in the order of their imports: the shell, then games, then features.
import { GAMES } from "./games";
import { App } from "./shell/App";
import { applyPreferences } from "./shell/preferences";
import { register } from "./shell/registry";
import { followLinks } from "./shell/router";
import { enableSounds } from "./shell/sound";

register(GAMES, FEATURES);
applyPreferences();
followLinks();
enableSounds();

const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<App />, root);
