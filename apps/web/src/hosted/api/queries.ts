import { MutationCache, QueryCache, QueryClient, useMutation, useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type { ApiError } from './api-error.ts';
import { call } from './client.ts';
import type { Me } from './shapes.ts';

export const ME = '/v1/me';

const statusOf = (error: Error): number => (error as ApiError).status;
export const isSignedOut = (error: Error | null): boolean => error !== null && statusOf(error) === 401;

/** A session that has ended shows the sign-in screen, at the same address. */
function onError(error: Error): void {
  if (isSignedOut(error) && queries.getQueryState([ME])?.status === 'success')
    void queries.invalidateQueries({ queryKey: [ME] });
}

/** A query's key is its path, and then whatever should make it be fetched again. */
export const queries: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: (error, { queryKey }) => queryKey[0] !== ME && onError(error) }),
  mutationCache: new MutationCache({ onError }),
  defaultOptions: {
    queries: {
      queryFn: ({ queryKey }) => call('GET', queryKey[0] as string),
      retry: (failures, error) => failures < 2 && !(statusOf(error) >= 400 && statusOf(error) < 500),
      // A fetch behind the reviewer's back could take a review, and its unsaved verdicts, off the screen.
      refetchOnWindowFocus: false,
      refetchOnReconnect: false,
      networkMode: 'always',
      gcTime: 0,
    },
    mutations: { networkMode: 'always' },
  },
});

export const useGet = <T>(path: string) => useQuery<T>({ queryKey: [path] });

/** A change on the server, after which everything on the screen is fetched again. */
export const useChange = <Given, Result>(change: (given: Given) => Promise<Result>) =>
  useMutation({ mutationFn: change, onSuccess: () => void queries.invalidateQueries() });

export const MeContext = createContext<Me | undefined>(undefined);
export const useMe = (): Me => use(MeContext) as Me;
