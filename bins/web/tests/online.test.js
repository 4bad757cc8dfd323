import { visit } from "./fixture.js";
import { serve, start } from "./hosts.js";

visit("a native player's invitation opens a game in the browser, which outlasts a reload", {}, async (visitor, _, context) => {
  const ada = start(context, "join", await serve(context), "--name=Ada");
  await visitor.open(await ada.expect("Invitation: "));
  await visitor.see("Ada to move");
  for (const [turn, column] of [..."abcd"].entries()) {
    ada.send(`${column}1`);
    await visitor.hear(`Black ${column}1`);
    if (column === "c") await visitor.reload();
    await visitor.see("Your turn");
    await visitor.place(`${column}8`);
    await ada.expect(`Move ${2 * turn + 2}: ${column}8`);
  }
  ada.send("e1");
  await Promise.all([visitor.see(/^Ada wins/), ada.expect("win")]);
});

visit("the browser makes a room that a native player joins", {}, async (visitor, _, context) => {
  await visitor.open(await serve(context));
  await visitor.click("Online", "Host a game");
  await visitor.page.getByRole("img", { name: "The invitation as a QR code" }).waitFor();
  const bo = start(context, "join", await visitor.see(/^http:.*#\w{32}$/), "--name=Bo");
  await visitor.see("Your turn");
  await visitor.place("h8");
  await bo.expect("Move 1: h8");
  bo.send("say 你好");
  await visitor.see("Bo: 你好");
});

visit("a second tab takes the seat, and the first can take it back", {}, async (visitor, _, context) => {
  const invitation = await start(context, "join", await serve(context), "--second").expect("Invitation: ");
  await visitor.open(invitation);
  await visitor.see("Your turn");
  const second = await visitor.context.newPage();
  await second.goto(invitation);
  await visitor.see(/opened in another tab/);
  await second.close();
  await visitor.click("OK", "Rejoin the last game");
  await visitor.see("Your turn");
});

visit("an invitation that was cut short says so", {}, async (visitor, _, context) => {
  await visitor.open(`${await serve(context)}#0123abc`);
  await visitor.see(/the invitation is incomplete/);
});

visit("Back asks before it leaves an online game", {}, async (visitor, _, context) => {
  const invitation = await start(context, "join", await serve(context), "--second").expect("Invitation: ");
  await visitor.open(invitation);
  await visitor.see("Your turn");
  await visitor.goBack();
  await visitor.see(/^Leave this game\?/);
  await visitor.click("Cancel");
  await visitor.page.waitForURL(invitation);
  await visitor.goBack();
  await visitor.see(/^Leave this game\?/);
  await visitor.click("Leave");
  await visitor.page.waitForURL("**/#/online");
});
