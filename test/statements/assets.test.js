import { expect, it } from "vitest";
import { Assets } from "../../src/statements/assets.js";

it.each(["图 100%.png", "图%20100%.png", "%E5%9B%BE%20100%25.png", "%E5%9B%BE 100%.png"])(
  "finds a Chinese name with a percent sign, written as %s",
  (written) => {
    const assets = new Assets(["图 100%.png"]);
    expect(assets.image(written).url).toMatch(/^[0-9a-f]{8}-图_100_\.png$/);
    expect([...assets.used.values()]).toEqual(["图 100%.png"]);
  },
);
