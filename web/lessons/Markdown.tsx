// A note's Markdown as elements. No text is ever parsed as HTML, so a note cannot hold any.
import { Marked, type MarkedToken, type Token, type TokenizerExtension } from 'marked';
import type { ComponentChildren, VNode } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { shown } from '../session/session.ts';
import { SpotlightContext } from '../views/spotlight.ts';
import { Formula } from './Formula.tsx';
import { selectionOf, withTermsEscaped } from './terms.ts';

interface TexToken {
  type: 'tex';
  raw: string;
  tex: string;
  isBlock: boolean;
}

const TEX: TokenizerExtension = {
  name: 'tex',
  level: 'inline',
  start: (text) => text.search(/\$|\\[([]/),
  tokenizer(text): TexToken | undefined {
    // “$5 or $6” is money: a formula has no space just inside its dollars.
    const [raw, block, inline] =
      text.match(/^\$\$([^$]+)\$\$|^\$(?!\s)([^$\n]+?)(?<!\s)\$(?!\d)/) ??
      text.match(/^\\\[(.+?)\\\]|^\\\((.+?)\\\)/s) ??
      [];
    return raw
      ? { type: 'tex', raw, tex: block ?? inline, isBlock: block !== undefined }
      : undefined;
  },
};

const markdown = new Marked({ extensions: [TEX] });

function Link({ target, children }: { target: string; children: ComponentChildren }): VNode {
  const spotlight = useContext(SpotlightContext);
  const selection = selectionOf(target, shown.value?.recording.network.labels ?? []);
  if (selection) {
    return (
      <button
        type="button"
        class="term amount"
        aria-pressed={spotlight.isPinned(selection)}
        onClick={() => spotlight.pin(selection)}
        {...spotlight.follows(selection)}
      >
        {children}
      </button>
    );
  }
  if (target.startsWith('#'))
    return (
      <a class="link" href={target}>
        {children}
      </a>
    );
  return /^https?:\/\//.test(target) ? (
    <a class="link" href={target} target="_blank" rel="noreferrer">
      {children}
    </a>
  ) : (
    <span>{children}</span>
  );
}

function element(token: MarkedToken | TexToken): ComponentChildren {
  const inner =
    'tokens' in token && token.tokens
      ? elements(token.tokens)
      : 'text' in token
        ? token.text
        : null;
  switch (token.type) {
    case 'tex':
      return <Formula tex={token.tex} isBlock={token.isBlock} />;
    case 'paragraph':
      return <p>{inner}</p>;
    case 'heading':
      return <h3>{inner}</h3>;
    case 'strong':
      return <strong>{inner}</strong>;
    case 'em':
      return <em>{inner}</em>;
    case 'code':
    case 'codespan':
      return <code>{inner}</code>;
    case 'br':
      return <br />;
    case 'link':
      return <Link target={token.href}>{inner}</Link>;
    case 'list': {
      const items = token.items.map((item, at) => <li key={at}>{elements(item.tokens)}</li>);
      return token.ordered ? <ol start={Number(token.start) || 1}>{items}</ol> : <ul>{items}</ul>;
    }
    case 'table':
      return (
        <table class="table">
          <thead>
            <tr>
              {token.header.map((cell, at) => (
                <th key={at}>{elements(cell.tokens)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {token.rows.map((row, at) => (
              <tr key={at}>
                {row.map((cell, column) => (
                  <td key={column}>{elements(cell.tokens)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      );
    default:
      // Raw HTML stays text, and a picture leaves only its description, so that nothing is fetched.
      return inner;
  }
}

function elements(tokens: Token[]): ComponentChildren {
  return tokens.map((token) => element(token as MarkedToken | TexToken));
}

export function Markdown({ text }: { text: string }): VNode {
  const curled = (): string =>
    withTermsEscaped(text).replace(/(\$[^$]*\$)|(?<=\p{L})'(?=\p{L})/gu, (_, tex) => tex ?? '’');
  return <div class="markdown">{useMemo(() => elements(markdown.lexer(curled())), [text])}</div>;
}
