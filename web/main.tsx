import { render } from "preact";
import { signal } from "@preact/signals";
import "./style/base.css";

render(<h1>南昌麻将{signal("")}</h1>, document.getElementById("app")!);
