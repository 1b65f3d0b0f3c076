// An emblem for each built-in site, as an outline on a grid of 24.

/** @import { Square } from "../types.js" */
import { icon, outline } from "../ui/pieces.js";

const PALM = "M11 21q0-8 2-13M13 8C10 3 5 5 4 8M13 8c2-5 7-4 8-1M13 8c-4-1-6 2-6 5M13 8c4 0 6 2 6 5M5 21h14";
const FISHING_NET = "M4 21V10l7-6l10 9M11 4l1 9M12 13q4.5 7 9 0zM2 21q2.5-2 5 0t5 0t5 0t5 0";
const TRAIN = "M6 17V6q0-3 6-3t6 3v11zM6 11h12M9 14v.1M15 14v.1M9 17l-3 4M15 17l3 4";

/** By the editions' own names. @type {Record<string, string>} */
const EMBLEMS = {
  Agra: "M2 21h20M3 21V9M21 21V9M7 21v-8h10v8M8.5 13C6 8 11 8 12 4c1 4 6 4 3.5 9M12 21v-4",
  Ahmedabad: "M9 4a6.5 6.5 0 1 0 .01 0M9 4v17M2.5 10.5h13M3 21h18M20 21v-7l-8-9",
  Amritsar: "M5 17v-6h14v6zM9 11c-2-4 2-4 3-8c1 4 5 4 3 8M5 11V8M19 11V8M2 21q2.5-2 5 0t5 0t5 0t5 0",
  Bengaluru: "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4",
  Bhopal: "M12 3v13M12 4l7 9h-7M9 7l-4 6h4M2 19q2.5-2 5 0t5 0t5 0t5 0",
  Bhubaneswar: "M2 21h20M11 21c0-9 1-13 3-14h3c2 1 3 5 3 14M14 5h3M15.5 5V2M3 21v-5l4-4l4 4",
  Chandigarh: "M7 4l3 2l2-3l2 3l3-2v4a5 5 0 0 1-10 0zM12 13v8M12 20q0-4-6-4M12 19q1-4 6-3",
  Chennai: "M4 21L9 6h6l5 15zM8 6V3M16 6V3M12 6V3M7.5 11h9M6 15.5h12M12 21v-2.5",
  Cochin: FISHING_NET,
  Darjeeling: "M4 11h13v4a6 6 0 0 1-13 0zM17 12h2a2.5 2.5 0 0 1-2 5M8 8q-2-2.5 0-5M13 8q-2-2.5 0-5",
  Delhi: "M5 21V7h14v14h-4v-6a3 3 0 0 0-6 0v6zM3.5 7h17M8 7V4h8v3",
  Goa: PALM,
  Guwahati: "M5 19C3 9 10 4 20 4c0 10-5 17-15 15M3 21L15 9M10 14v-4M10 14h4",
  Hyderabad: "M5 21V4M19 21V4M3.5 7h3M17.5 7h3M5 11h14M9 21v-4l3-3l3 3v4M3 21h18",
  Indore: "M3 21v-6h18v6zM6 15v-5h12v5M9 10V6h6v4M12 6V3M12 21v-3",
  Jaipur:
    "M2 21v-6a2 2 0 0 1 4 0v-5a2 2 0 0 1 4 0V5a2 2 0 0 1 4 0v5a2 2 0 0 1 4 0v5a2 2 0 0 1 4 0v6zM12 11v1M8 16v1M12 16v1M16 16v1",
  Kanpur: "M3 21V12l5 3v-3l5 3v-3l4 2.5V7h4v14zM19 4q-3-2-6 0",
  Kochi: FISHING_NET,
  Kolkata: "M2 16h20M6 20V5M18 20V5M2 16L6 5l6 6l6-6l4 11M12 11v5",
  Lucknow: "M13 2l8 7l-8 8l-8-8zM13 2v15M5 9q8-5 16 0M13 17q-2 6-9 4",
  Ludhiana: "M12 22V3M12 9Q7 9 7 4M12 9q5 0 5-5M12 14q-6 0-6-5M12 14q6 0 6-5M12 19q-6 0-6-5M12 19q6 0 6-5",
  Mumbai: "M3 21V10h18v11zM8 10V4M16 10V4M8 7h8M9.5 21v-5l2.5-3l2.5 3v5",
  Mysore: "M2 21v-8h20v8zM9 13V9q3-7 6 0v4M3 13q2-6 4 0M17 13q2-6 4 0M12 5V2M8 21v-3M12 21v-3M16 21v-3",
  Nagpur: "M12 7a7 7 0 1 0 .01 0M12 7q0-5 6-4q-1 4-6 4M9 13v.1M11 17v.1",
  Panaji: PALM,
  Patna: "M2 21h20M4 21C4 2 20 2 20 21M5 18q9 0 11-9M12 7V4",
  Pune: "M3 21V7h3v3h3V7h6v3h3V7h3v14zM10 21v-5l2-2l2 2v5M12 7V2l4 2",
  Shimla: "M2 20L9 5l4.5 9.5M6.5 10.5L9 12l2-2M18 8l-4 9h8zM18 17v3M2 20h20",
  Srinagar: "M2 14q3 3 6 3h8q4 0 6-5M8 17V9M16 17V9M6 9q6-4 12 0zM4 21h16",
  Vadodara: "M5 12a4 4 0 0 1 2-7q5-4 10 0a4 4 0 0 1 2 7zM12 12v9M7 12v6M17 12v7M4 21h16",
  "Air India": "M12 2q1.5 2 1.5 7L22 14l-8.5-1v5l3 3L12 20l-4.5 1l3-3v-5L2 14l8.5-5q0-5 1.5-7",
  BEST: "M3 18V6h16l2 6v6zM3 12h18M9 6v6M15 6v6M7 18v2M17 18v2",
  "Chennai Central": TRAIN,
  "Howrah Station": TRAIN,
  "Motor Boat": "M2 13h20l-4 5H4zM7 13V8h6l3 5M3 21h16",
  "New Delhi Station": TRAIN,
  Railways: TRAIN,
  "Shivaji Terminus": TRAIN,
  "Water Works": "M12 3c3 5 6 8 6 12a6 6 0 0 1-12 0c0-4 3-7 6-12M9.5 15q0 2.5 2.5 3",
};

/** A square that has none of its own has that of its kind. @param {Pick<Square, "kind" | "emblem">} square */
export function emblem({ kind, emblem: name }) {
  return name && Object.hasOwn(EMBLEMS, name) ? outline(EMBLEMS[name]) : icon(kind);
}
