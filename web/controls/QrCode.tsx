import type { VNode } from 'preact';
import { encode } from 'uqr';

/** A longer text gives a code too fine to scan from a seat. */
export const MAX_QR_LENGTH = 1_200;

/** Always dark on light, which is all that some cameras read. */
export function QrCode({ text }: { text: string }): VNode {
  const { size, data } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
      role="img"
      aria-label="QR code of the link"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
