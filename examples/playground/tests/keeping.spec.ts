// Nothing that a student wrote, played or was sent is lost, and what the first release stored still opens.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Student, takeOneOrTwo, test } from "./student";

// The first release wrote these two. They must never be edited.
const releasedLink =
  "#game=rules.lua&position=11+4&play=misere&rules=--+Quilles%3A+100%25+%C3%A0+nous+%26+%231.%0Alook+%3D+%22pins%22%0Afunction+moves%28n%29%0A++for+k+%3D+1%2C+2+do%0A++++for+left+%3D+0%2C+%28n+-+k%29+%2F%2F+2+do+move%28left%2C+n+-+k+-+left%29+end%0A++end%0Aend%0A&players=friend&skill=70&seed=481516&hints=on&tab=table&table_to=12&table_of=outcome&move=1%3A3%2B7&move=2%3A2%2B4";
const releasedDraft = {
  key: "nimkit-playground-rules",
  text: "-- Mine, à moi.\nfunction moves(n) for take = 1, math.min(4, n) do move(n - take) end end\n",
};

// Links of version 2 and records of version 1, as release 1.1.0 has them. Add to the file; never edit it.
const pinned: Record<"links" | "records", Record<string, string>> = JSON.parse(
  readFileSync(new URL("../../../tests/compatibility/playground.json", import.meta.url), "utf8"),
);

for (const [version, link] of [
  ["the first release", releasedLink],
  ["version 2", pinned.links.game],
])
  test(`a link of ${version} opens whole`, async ({ student, page }) => {
    await student.follow(link);
    await expect(page.locator("#moves li")).toHaveText([/7 -> 2 \+ 4/, /11 -> 3 \+ 7/]);
    await expect(page.locator("#board .title b")).toHaveText(["3", "2", "4", "4"]);
    await student.sees("status", "Player 1 to move.");
    await student.sees("editor", "Quilles: 100% à nous & #1.");
    await student.sees("hint", "A ");
    await student.seesValues("N P N N P N N N N P");
    for (const [name, value] of [
      ["The computer's skill", "70"],
      ["Last heap", "12"],
      ["Position", "11 4"],
    ])
      await expect(student.field(name)).toHaveValue(value);
    await expect(page.getByLabel("The last mover")).toHaveValue("misere");
    expect(page.url()).toContain("seed=481516");
    await expect(page.locator("#notices")).toBeEmpty();
  });

test("links of version 2 open a law, an explanation and a lesson", async ({ student, page }) => {
  await student.follow(pinned.links.law);
  await student.sees("panel-content", "Refuted");
  await expect(student.field("What the law is about")).toHaveValue("grundy");
  await student.follow(pinned.links.unfinishedRule);
  await expect(student.field("Rule to prove")).toHaveValue("n -> n-k for k in (2,");
  await student.follow(pinned.links.explanation);
  await student.sees("panel-content", "Your move loses");
  await expect(page.getByLabel("Explain by")).toHaveValue("outcomes");
  await student.follow(pinned.links.lesson);
  await student.sees("lesson-view", /0 of \d solved/);
  await expect(page.locator("#notices")).toBeEmpty();
});

test("records of version 1 open", async ({ student, page }) => {
  await student.open();
  for (const [key, text] of Object.entries(pinned.records)) await student.store(key, text);
  await page.reload();
  await expect(student.button("Dark theme")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("#draft-cards pre")).toHaveText([/k in \(2,5\)/, /Up to five, à moi/]);
  await page.locator("#draft-cards a").last().click();
  await expect(student.field("Position")).toHaveValue("7 9");
  await student.follow(pinned.links.lesson);
  await student.sees("lesson-view", /2 of \d solved/);
  await expect(page.locator("#notices")).toBeEmpty();
});

test("a draft of the first release opens, and editing leaves it as it was", async ({ student, page }) => {
  await student.open();
  await student.store(releasedDraft.key, releasedDraft.text);
  await page.reload();
  await student.sees("drafts", "Mine, à moi.");
  await student.button("Write your own rules").click();
  await student.seesValues("0 1 2 3 4 0 1 2 3 4");
  await student.addToRules("-- more");
  await student.link("Games").first().click();
  await expect(page.locator("#draft-cards pre")).toHaveText([/more/, /Mine/]);
  expect((await student.stored())[releasedDraft.key]).toBe(releasedDraft.text);
});

test("own rules outlast edits of a shared link and of an example", async ({ student, page }) => {
  await student.open();
  await student.button("Write your own rules").click();
  await student.writeRules(takeOneOrTwo);
  await student.addToRules(" -- mine");
  await student.seesValues("0 1 2 0 1 2 0 1 2 0");

  await student.open({ game: "rules.lua", position: "5", rules: "function moves(n) end" });
  await student.sees("status", "Play is over");
  await student.addToRules(" -- theirs");
  await page.getByLabel("Choose a game").selectOption("halve.lua");
  await student.addToRules("x");
  // Undoing must not reach back into the text that was in the editor before.
  for (let times = 0; times < 3; times++) await page.keyboard.press("ControlOrMeta+z");
  await student.sees("editor", "split an even heap");

  await page.reload();
  await student.link("Games").first().click();
  await expect(page.locator("#draft-cards pre")).toHaveText([/split an even/, /theirs/, /mine/]);
  await page.locator("#draft-cards li", { hasText: "mine" }).getByRole("link").click();
  await expect(page.getByRole("textbox", { name: "Lua rules" })).toHaveText(`${takeOneOrTwo} -- mine`);
});

test("an edit outlasts a reload that comes at once", async ({ student, page }) => {
  await student.open();
  await student.button("Write your own rules").click();
  await student.seesValues("0 1 2 3 0 1 2 3 0 1");
  // With the clock stopped, the pause after typing cannot come, however slow this machine is.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await student.writeRules(takeOneOrTwo);
  expect(page.url()).not.toContain("math.min%282");
  await page.reload();
  await student.seesValues("0 1 2 0 1 2 0 1 2 0");
});

test("two tabs that edit one draft keep both edits", async ({ student, page, context }) => {
  await student.open();
  await student.button("Write your own rules").click();
  await student.writeRules(takeOneOrTwo);
  const other = new Student(await context.newPage());
  await other.open();
  await other.button("Write your own rules").click();
  await other.addToRules(" -- second");
  await expect.poll(async () => JSON.stringify(await student.stored())).toContain("second");
  await student.addToRules(" -- first");
  await student.link("Games").first().click();
  await expect(page.locator("#draft-cards pre")).toHaveText([/first/, /second/]);
});

test("a one-line rule is kept too, and deleting it can be undone", async ({ student, page }) => {
  await student.open({ game: "nim", position: "9" });
  await student.field("Name or one-line rule").fill("n -> n-k for k in (2,5)");
  await student.button("New game").click();
  await student.sees("panel", "(2,5)");
  await student.link("Games").click();
  await student.button(/^Delete the rules/).click();
  expect(await student.stored()).toEqual({});
  await student.button("Undo").click();
  await page.reload();
  await student.sees("drafts", "n -> n-k for k in (2,5)");
});

test("a rule in the Law tab is kept before it is proved, and when it is refused", async ({
  student,
  page,
}) => {
  const field = student.field("Rule to prove");
  const broken = "n -> n-k for k in (2,3,7";
  await student.open({ game: "nim", position: "9", tab: "law" });
  await student.sees("panel-content", "Theorem");
  await field.fill("n -> n-1");
  await field.press("Enter");
  await expect(student.field("Name or one-line rule")).toHaveValue("n -> n-1");
  await field.press("End");
  await field.pressSequentially(" | n-2");
  await page.reload();
  await expect(field).toHaveValue("n -> n-1 | n-2");

  await field.fill(broken);
  await field.press("Enter");
  await student.sees("law-error", "column 25");
  await student.link("Lessons").click();
  await student.link("Your game").click();
  await student.sees("panel-content", "Press Prove");
  await expect(field).toHaveValue(broken);
  await student.link("Games").click();
  await expect(page.locator("#draft-cards pre")).toHaveText([broken, "n -> n-1 | n-2", "n -> n-1"]);
  await page.locator("#draft-cards a").first().click();
  await student.sees("game-error", "column 25");
});

test("a newer or damaged record gets a notice, and is left as it is", async ({ student, page }) => {
  const records = {
    "nimkit-playground-draft-1": '{"version":1,"rules":"cut sh',
    "nimkit-playground-progress": '{"version":2,"stars":5}',
  };
  await student.open();
  for (const [key, text] of Object.entries(records)) await student.store(key, text);
  await page.reload();
  await student.sees("notices", "A draft of your rules in this browser is damaged");
  await student.open({ lesson: "1-wins-and-losses" });
  await student.sees("notices", "was saved by a newer playground");
  await student.button(/^P: /).first().click();
  await student.sees("lesson-view", /1 of \d solved/);
  await student.button("Write your own rules").click();
  await student.writeRules(takeOneOrTwo);
  expect(await student.stored()).toMatchObject(records);
});

test("a browser that keeps nothing says so, and the work lasts as long as the page", async ({
  student,
  page,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await student.open();
  await student.button("Write your own rules").click();
  await student.writeRules(takeOneOrTwo);
  await student.sees("notices", "will not save your work");
  await student.link("Games").first().click();
  await student.sees("drafts", "math.min(2, n)");
});

test("a link that is cut short anywhere gets a message, and no game", async ({ student, page }) => {
  await student.open({ game: "kayles", position: "1 11", players: "friend" }, ["2:3+7", "3:5"]);
  await student.hasMoves(2);
  const whole = new URL(page.url()).hash;
  const opened = await page.evaluate(async (link) => {
    const cuts: string[] = [];
    for (let length = 2; length < link.length; length++) {
      location.hash = link.slice(0, length);
      await new Promise((shown) => addEventListener("hashchange", shown, { once: true }));
      const isTold = document.querySelector("#notices")?.textContent?.includes("cut short");
      if (!isTold || !document.querySelector("#game-view[hidden]")) cuts.push(location.hash);
    }
    return cuts;
  }, whole);
  expect(opened).toEqual([]);

  await student.follow(whole.replace("1+11", "1+12"));
  await student.sees("notices", "damaged");
  await student.follow(whole.replace("v=2", "v=3"));
  await student.sees("notices", "newer playground");
  expect(page.url()).toContain("v=3");
  await student.follow(`${whole.replaceAll("%3A", ":")}.`);
  await student.hasMoves(2);
  await expect(page.locator("#notices")).toBeEmpty();
});

test("a link of the first release that is cut short gets a message", async ({ student }) => {
  for (const end of ["#ga", "#game=rul", "position=11", "&rules=--+Qui", "&tab=tab", "&table_of=", "&mo"]) {
    await student.follow(releasedLink.slice(0, releasedLink.indexOf(end) + end.length));
    await student.sees("notices", "cut short");
    await student.button("Dismiss").click();
  }
  await student.follow(releasedLink.slice(0, -"%2B4".length));
  await student.sees("board-error", "The link's move 2 cannot be played");
  await student.hasMoves(1);
});

test("a mistyped position or game is an error, and the game stays", async ({ student, page }) => {
  await student.open({ game: "nim", position: "3 4 5", players: "friend" }, ["1:1"]);
  await student.hasMoves(1);
  await student.field("Position").fill("3 4 x");
  await student.button("New game").click();
  await student.sees("position-error", "'x'");
  await student.field("Name or one-line rule").fill("nym");
  await student.button("New game").click();
  await student.sees("game-error", "did you mean 'nim'");
  await student.button(/^heap 2: .*leave 2$/).click();
  await student.hasMoves(2);
  await page.reload();
  await student.hasMoves(2);
});

test("other players get a new game, and Back returns to the finished one", async ({ student, page }) => {
  await student.open({ game: "nim", position: "3", skill: "100" }, ["1:0"]);
  await student.sees("status", "You win.");
  await student.field("Players").selectOption("computer");
  await expect(page.locator("#moves li")).toHaveText([/^Computer/]);
  await student.sees("reply", "The computer played");
  await page.goBack();
  await student.sees("status", "You win.");
  await expect(student.field("Players")).toHaveValue("you");
});
