import { Switch, stored } from "../../shell";

export const sailsItself = stored("becalmed.sails-itself", false);
export const rollsItself = stored("becalmed.rolls-itself", false);

export function SailsItselfSwitch() {
  return (
    <Switch
      label="Sail for me when there is one way only"
      checked={sailsItself.value}
      onChange={(on) => {
        sailsItself.value = on;
      }}
    />
  );
}

export function Preferences() {
  return (
    <>
      <SailsItselfSwitch />
      <Switch
        label="Roll for me when I must roll"
        checked={rollsItself.value}
        onChange={(on) => {
          rollsItself.value = on;
        }}
      />
    </>
  );
}
