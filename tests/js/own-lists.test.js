// The user's own word lists on the device.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { OwnLists } from "../../site/words/own-lists.js";
import { installDevice } from "./fixtures.js";

const PETS = { name: "pets.txt", text: "cat\ndog\n" };

/** @type {ReturnType<typeof installDevice>} */
let device;
beforeEach(() => {
  device = installDevice();
});

test("a list and its line of the index are on the device by the time that it is added", async () => {
  const { key, isStored } = await new OwnLists().add(PETS);
  assert.equal(isStored, true);
  assert.deepEqual(Object.fromEntries(device.records), {
    [`word-list:${key}`]: PETS,
    "word-lists": [{ key, name: PETS.name }],
  });
});

test("a restored list is on the device again by the time that it is found", async () => {
  const lists = new OwnLists();
  const { key } = await lists.add(PETS);
  await lists.remove(key);
  lists.restore(key);
  assert.deepEqual(await lists.find(key), { ...PETS, key });
  assert.deepEqual(device.records.get("word-lists"), [{ key, name: PETS.name }]);
});

test("a list that the device refuses lasts for the visit", async () => {
  device.isFull = true;
  const lists = new OwnLists();
  const { key, isStored } = await lists.add(PETS);
  assert.equal(isStored, false);
  assert.deepEqual(await lists.find(key), { ...PETS, key });
});
