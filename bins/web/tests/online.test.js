import { visit } from "./fixture.js";
import { native } from "./hosts.js";

function start(context, ...args) {
  const program = native(...args);
  context.after(program.close);
  return program;
}

const serve = (context) => start(context, "serve", "--listen=127.0.0.1:0").expect("Browsers can play at ");

visit("a native player's invitation opens a game in the browser, which outlasts a reload", { settings: "" }, async (visitor, _, context) => {
  const ada = start(context, "join", await serve(context), "--name=Ada");
  await visitor.open(await ada.expect("Invitation: "));
  await visitor.see("Ada to move");
  for (const [turn, column] of [..."abcd"].entries()) {
    ada.send(`${column}1`);
    await visitor.see(`Move ${2 * turn + 1}: ${column}1`);
    if (column === "c") await visitor.page.reload();
    await visitor.see("Your turn");
    await visitor.place(`${column}8`);
    await ada.expect(`Move ${2 * turn + 2}: ${column}8`);
  }
  ada.send("e1");
  await Promise.all([visitor.see(/^Ada wins/), ada.expect("win")]);
});

visit("the browser makes a room that a native player joins", { settings: "" }, async (visitor, _, context) => {
  await visitor.open(await serve(context));
  await visitor.click("Online", "Host a game");
  await visitor.see("The invitation as a QR code");
  const bo = start(context, "join", (await visitor.see(/^http:.*#\w{32}$/)).text, "--name=Bo");
  await visitor.see("Your turn");
  await visitor.place("h8");
  await bo.expect("Move 1: h8");
  bo.send("say 你好");
  await visitor.see("Bo: 你好");
});

visit("a second tab takes the seat, and the first can take it back", { settings: "" }, async (visitor, _, context) => {
  const invitation = await start(context, "join", await serve(context), "--second").expect("Invitation: ");
  await visitor.open(invitation);
  await visitor.see("Your turn");
  const second = await visitor.context.newPage();
  await second.goto(invitation);
  await visitor.see(/opened in another tab/);
  await second.close();
  await visitor.click("Rejoin the last game");
  await visitor.see("Your turn");
});

visit("an invitation that was cut short says so", { settings: "" }, async (visitor, _, context) => {
  await visitor.open(`${await serve(context)}#0123abc`);
  await visitor.see(/the invitation is incomplete/);
});
