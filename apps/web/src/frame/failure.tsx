import { Component, type ReactNode } from 'react';
import { useTranslator } from '../language/use-translator.tsx';
import { FRAME } from './frame.messages.ts';

export const Failure = ({ title, children }: { title: string; children: ReactNode }) => (
  <div className="alert failure" role="alert">
    <h1>{title}</h1>
    <p>{children}</p>
  </div>
);

/** A view that cannot be drawn says so, and leaves the others and the export within reach. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    if (!error) return this.props.children;
    return <Broken error={error} />;
  }
}

function Broken({ error }: { error: Error }) {
  const t = useTranslator();
  return <Failure title={t(FRAME.broken)}>{t(FRAME.damaged, { error: error.message })}</Failure>;
}
