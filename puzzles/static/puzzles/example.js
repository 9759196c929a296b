// The guide's worked example.

import { Squares } from "./squares.js";
import { connectStepper } from "./stepper.js";

const root = document.querySelector("[data-example]");
const showFirstStep = connectStepper(root, new Squares(root.querySelector(".board")));
showFirstStep();
