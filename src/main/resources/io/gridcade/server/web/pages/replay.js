// The page of "gridcade replay --browser": one game of Battlesnake.
import { explain, part } from "./dojo/page.js";
import { replay } from "./dojo/snakes.js";

replay(location.hash.slice(1), (name) => name, []).catch((error) => [explain(error)])
  .then((children) => part("main").replaceChildren(...children));
