import { Route, Switch } from 'wouter';
import { useTranslator } from '../language/use-translator.tsx';
import { actFor, useIsDisplaced } from './api/account.ts';
import { isSignedOut, ME, MeContext, useGet } from './api/queries.ts';
import type { Me } from './api/shapes.ts';
import { AssignmentScreen } from './assignment/assignment.tsx';
import { ReviewScreen } from './assignment/review.tsx';
import { Frame } from './frame.tsx';
import { COMMON } from './messages/common.messages.ts';
import { WHAT } from './messages/what.messages.ts';
import { DeadEnd, Loaded } from './parts/loaded.tsx';
import { Account } from './screens/account.tsx';
import { Archive } from './screens/archive.tsx';
import { Assignments } from './screens/assignments.tsx';
import { Department } from './screens/department.tsx';
import { Departments } from './screens/departments.tsx';
import { SignIn, Welcome } from './screens/entrance.tsx';
import { EssayScreen } from './screens/essay.tsx';
import { Keys } from './screens/keys.tsx';
import { People } from './screens/people.tsx';
import { BackFromProvider } from './screens/single-sign-on.tsx';
import { Webhooks } from './screens/webhooks.tsx';

export const App = () => (
  <Switch>
    <Route path="/welcome" component={Welcome} />
    <Route path="/signed-in" component={BackFromProvider} />
    <Route component={SignedIn} />
  </Switch>
);

function SignedIn() {
  const t = useTranslator();
  const query = useGet<Me>(ME);
  const isDisplaced = useIsDisplaced();
  actFor(isSignedOut(query.error) ? undefined : query.data?.id);
  if (isSignedOut(query.error)) return <SignIn />;
  return (
    <Loaded query={query} what={WHAT.app} isScreen>
      {(me) => (
        <MeContext value={me}>
          {isDisplaced && (
            <p className="alert spread outdated" role="alert">
              <span>{t(COMMON.displaced, { name: me.name, department: me.department.name })}</span>
              <a href="/">{t(COMMON.goOnAsThem)}</a>
            </p>
          )}
          <Switch>
            <Route path="/assignments/:id/review">{({ id }) => <ReviewScreen key={id} id={id} />}</Route>
            <Frame>
              <Switch>
                <Route path="/" component={Assignments} />
                <Route path="/assignments/:id">{({ id }) => <AssignmentScreen key={id} id={id} />}</Route>
                <Route path="/essays/:id">{({ id }) => <EssayScreen key={id} id={id} />}</Route>
                <Route path="/archive" component={Archive} />
                <Route path="/keys" component={Keys} />
                <Route path="/webhooks" component={Webhooks} />
                {me.isOperator && <Route path="/departments" component={Departments} />}
                <Route path="/account" component={Account} />
                {me.role === 'administrator' && <Route path="/people" component={People} />}
                {me.role === 'administrator' && <Route path="/department" component={Department} />}
                <DeadEnd title={t(COMMON.noPage)} message={t(COMMON.whyNoPage)} />
              </Switch>
            </Frame>
          </Switch>
        </MeContext>
      )}
    </Loaded>
  );
}
