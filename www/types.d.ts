// Modules that the bundler supplies, and one that ships no types.

declare module "*.css" {
  const text: string;
  export default text;
}

/** The wasm, gzipped and in base64. */
declare module "wasm-bytes" {
  const packed: string;
  export default packed;
}

/** dist/dungeon-bfs.js, gzipped and in base64. */
declare module "element-script" {
  const packed: string;
  export default packed;
}

declare module "gifenc" {
  type Colours = number[][];
  interface FrameOptions {
    palette?: Colours;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function quantize(rgba: Uint8Array, mostColours: number): Colours;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Colours): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
