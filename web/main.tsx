import '@fontsource-variable/inter/wght.css';
import './styles/index.css';
import { render } from 'preact';
import { Explorer } from './explorer/Explorer.tsx';
import { listenForKeys } from './explorer/keys.ts';
import { listenForFiles } from './files/gestures.ts';
import { startSession } from './session/session.ts';
import { syncWithAddress } from './state/address.ts';

syncWithAddress();
startSession();
listenForKeys();
listenForFiles();
render(<Explorer />, document.getElementById('app') as HTMLElement);
