import type { Text } from "../core/protocol";
import { say } from "../settings";
import { words } from "../words";

const PNG_SCALE = 2;

const svgFile = (svg: string) => new Blob([svg], { type: "image/svg+xml" });

function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function savePng(svg: string, name: string): Promise<void> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svgFile(svg)) });
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_SCALE * image.width, PNG_SCALE * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  save(await canvas.convertToBlob(), name);
}

export function SaveButtons({ picture, name }: { picture: Text; name: string }) {
  return (
    <>
      <button
        class="small"
        id="save-svg"
        onClick={() => save(svgFile(say(picture)), `${name}.svg`)}
      >
        {say(words.saveSvg)}
      </button>
      <button class="small" id="save-png" onClick={() => void savePng(say(picture), `${name}.png`)}>
        {say(words.savePng)}
      </button>
    </>
  );
}
