// The page of class results in Chromium: 1,000 hand-ins pasted at once, beside a target of 2 s.

import { crc32 } from "node:zlib";
import { chromium } from "@playwright/test";
import { serve } from "../scripts/lib/serve.js";

const STUDENTS = 1000;
const SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** @type {(value: number) => number[]} */
const varint = (value) => (value < 128 ? [value] : [128 + (value % 128), ...varint(Math.floor(value / 128))]);

/**
 * A made-up student's code for three tables of 3 × 4 cells, with six looks at each. docs/classroom.md describes the format.
 * @param {number} lesson
 * @param {number} student
 */
function codeOf(lesson, student) {
  let state = student + 1;
  const below = (/** @type {number} */ count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const events = [0, 1, 2].flatMap((turn) => {
    const cells = Array.from({ length: 12 }, (_, cell) => cell);
    const looks = Array.from({ length: 6 }, () => cells.splice(below(cells.length), 1)[0]);
    return [
      ...looks.map((cell) => [30, 0, turn, cell >> 2, cell & 3]),
      [30, 1, turn, below(3)],
      turn < 2 ? [30, 2, turn] : [0, 7],
    ];
  });
  const body = Buffer.from([0, ...varint(lesson), ...varint(student), 1, 0, events.length, ...events.flat()]);
  const sum = Buffer.alloc(4);
  sum.writeUInt32LE(crc32(body));
  const bits = [...body, ...sum].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return `NC1-${(bits.match(/.{1,5}/g) ?? []).map((five) => SIGNS[Number.parseInt(five.padEnd(5, "0"), 2)]).join("")}`;
}

/** @param {string} executablePath */
export async function benchClassroom(executablePath) {
  const { server, url } = await serve({ gzip: true });
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${url}#class`);
  await page.getByRole("button", { name: "Use with my class: Three searches" }).click();
  await page.locator(".qr").waitFor();
  const stored = await page.evaluate(() => Object.values(localStorage).join(""));
  const lesson = Number(/"id":(\d+)/.exec(stored)?.[1]);
  const rows = Array.from({ length: STUDENTS }, (_, student) => `Seat ${student},${codeOf(lesson, student)}`);
  const start = performance.now();
  await page.getByRole("textbox", { name: "Codes or links" }).evaluate(
    (field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true }));
    },
    ["Name,Code", ...rows].join("\n"),
  );
  await page.getByText(`${STUDENTS} students have handed in.`).waitFor();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const drawn = performance.now() - start;
  await page.getByRole("button", { name: "CSV: a row for each look" }).waitFor({ timeout: 300_000 });
  const judged = performance.now() - start;
  console.log(
    `\n${STUDENTS} hand-ins are collected and drawn in ${drawn.toFixed(0)} ms, and all their 18 looks are judged after ${judged.toFixed(0)} ms`,
  );
  await browser.close();
  server.close();
}
