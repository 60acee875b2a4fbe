import "./shell/styles/tokens.css";
import "./shell/styles/base.css";
import { render } from "preact";
import { App } from "./shell/App";
import { applyPreferences } from "./shell/preferences";
import { followLinks } from "./shell/router";
import { enableSounds } from "./shell/sound";

applyPreferences();
followLinks();
enableSounds();

const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<App />, root);
