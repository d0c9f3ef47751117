// Generated from /openapi.json by `npm run api-types`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Assignment: {
            id: string;
            title: string;
            /**
             * @description Past work only goes into the archive, and gets no report
             * @enum {string}
             */
            kind: "assignment" | "past-work";
            owner: {
                id: string;
                name: string;
            };
            settings: {
                /** @description Compare with the department's other work too */
                compareWithArchive: boolean;
                /** @description Let the department's other assignments be compared with this one */
                addToArchive: boolean;
                /** @description Put a map of the class in the report */
                map: boolean;
                /** @description Look for rewrites and translations too, if the server has the sentence model */
                meaning: boolean;
                /** @description Words in an n-gram, for the measures and the map */
                ngramSize: number;
            };
            /** @description Send it back with a change, which is refused with 409 if another came first */
            version: string;
            /** @description The present versions of its students' files */
            submissions: number;
            /** Format: date-time */
            createdAt: string;
        };
        Problem: {
            type: string;
            title: string;
            status: number;
            detail: string;
            coded: components["schemas"]["Coded"];
            /** @description What is wrong with each field */
            errors?: {
                field: string;
                detail: string;
                coded: components["schemas"]["Coded"];
            }[];
        };
        /** @description The sentence beside it as a code with values, which the hosted app says in other languages */
        Coded: {
            code: string;
            values?: {
                [key: string]: unknown;
            };
        };
        AssignmentInFull: components["schemas"]["Assignment"] & {
            report: components["schemas"]["Standing"];
            job: components["schemas"]["Job"];
            students: number;
            /** @description Files of which it is unclear whose they are */
            questions: number;
            /** @description Uploads that failed or were cancelled, and are in no report */
            stalledUploads: number;
        };
        Standing: {
            jobId: string;
            /** Format: date-time */
            checkedAt: string;
            /** @description False if anything has changed since */
            isCurrent: boolean;
            /** @description The sentence model that compared meaning. Null if none did */
            model: string | null;
            /** @description Archived documents that still awaited the model, and were compared by wording alone */
            withoutVectors: number;
        } | null;
        /** @description The running check, or else the latest */
        Job: {
            id: string;
            /** @enum {string} */
            kind: "check" | "map" | "purge" | "embed";
            assignmentId: string | null;
            /** @enum {string} */
            state: "queued" | "running" | "done" | "failed" | "cancelled";
            progress: {
                stage: string;
                done: number;
                total: number;
            } | null;
            error: string | null;
            coded?: components["schemas"]["Coded"];
            attempts: number;
            worker: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            finishedAt: string | null;
        } | null;
        Upload: {
            id: string;
            name: string;
            bytes: number;
            /** @enum {string} */
            state: "waiting" | "read" | "failed" | "cancelled";
            error: string | null;
            coded?: components["schemas"]["Coded"];
            /** @description It was not read, and its bytes are still here */
            canRetry: boolean;
            /** @description The check that is to read it */
            jobId: string;
            sentBy?: string;
            /** Format: date-time */
            createdAt: string;
            /** @description Once it is read: each file in it, but for those deleted since */
            files: (components["schemas"]["Submission"] & {
                /** @enum {string} */
                status: "added" | "replaced" | "unchanged" | "skipped";
            })[];
        };
        Submission: {
            id: string;
            /** @description What a colleague, who sees no name, calls it */
            reference: string;
            studentId?: string;
            /** @description All versions of a file share it */
            fileId: string;
            /**
             * Format: date-time
             * @description Set once it is no longer the present version
             */
            replacedAt?: string;
            /** @description From its author, its path and its text. A skipped file has none */
            identity?: string;
            /** @enum {string} */
            role: "submission" | "template" | "source" | "roster";
            name: string;
            /** @description Its copies in the same upload, such as a team's one for each member */
            otherNames?: string[];
            author?: string;
            authorId?: string;
            /**
             * @description How long the id names this author. Only a lasting one makes earlier work one's own
             * @enum {string}
             */
            authorIdScope?: "lasting" | "assignment" | "check";
            /** @description Of the file, or of a typed text in UTF-8 */
            sha256?: string;
            submittedAt?: string;
            /** Format: date-time */
            receivedAt: string;
            /** @description Why it could not be checked */
            skipped?: {
                reason: string;
                message: string;
                coded?: components["schemas"]["Coded"];
            };
        };
        ListedUpload: {
            id: string;
            name: string;
            bytes: number;
            /** @enum {string} */
            state: "waiting" | "read" | "failed" | "cancelled";
            error: string | null;
            coded?: components["schemas"]["Coded"];
            /** @description It was not read, and its bytes are still here */
            canRetry: boolean;
            /** @description The check that is to read it */
            jobId: string;
            sentBy?: string;
            /** Format: date-time */
            createdAt: string;
            /** @description Its files, by their status */
            counts: {
                added?: number;
                replaced?: number;
                unchanged?: number;
                skipped?: number;
            };
        };
        SubmissionInFull: components["schemas"]["FoundSubmission"] & {
            text: string | null;
            /** @description Of its file, with this one, newest first */
            versions: components["schemas"]["Submission"][];
            /** @description On all those versions, in this assignment's review */
            verdicts: {
                /** @description The version that it judged */
                submissionId: string;
                /** @description For a verdict on a pair: the other side */
                match?: string;
                coded?: components["schemas"]["Coded"];
                /** @enum {string} */
                decision: "confirmed" | "dismissed" | "undecided";
                note: string;
                by: string;
                /** Format: date-time */
                at: string;
            }[];
        };
        FoundSubmission: components["schemas"]["Submission"] & {
            assignment: {
                id: string;
                title: string;
            };
        };
        RankedDocument: {
            submissionId: string;
            /** @description No two documents of a report share one */
            identity: string;
            /** @description The title of the assignment that it was handed in for */
            assignment: string;
            name: string;
            /** @description Its copies in the same upload, such as a team's one for each member */
            otherNames?: string[];
            author?: string;
            authorId?: string;
            /**
             * @description How long the id names this author. Only a lasting one makes earlier work one's own
             * @enum {string}
             */
            authorIdScope?: "lasting" | "assignment" | "check";
            /** @description Of the file, or of a typed text in UTF-8 */
            sha256?: string;
            /** @description The colleague whose course it is from */
            ask?: {
                name: string;
                email: string;
            };
            submittedAt?: string;
            /** Format: date-time */
            receivedAt: string;
            /** @description Set where its file has several versions */
            version?: {
                file: string;
                number: number;
            };
            /** @enum {string} */
            language?: "en" | "vi" | "ar" | "und";
            flags?: ("hidden-text" | "look-alike-letters" | "invisible-characters" | "partly-scanned" | "mostly-quoted" | "recognised-text" | "garbled-text" | "obscured-text" | "same-name")[];
            score: number;
            sharedScore: number;
            matchedWords: number;
            countableWords: number;
            /** @description The matched words that match by meaning alone */
            wordsByMeaning?: number;
            /** @description Matched words that a mask keeps out of the score */
            uncountedWords?: {
                [key: string]: number;
            };
        };
        Pair: {
            a: components["schemas"]["Side"];
            b: components["schemas"]["Side"];
            /** @description Which came first. It does not say who copied from whom */
            first: {
                /** @enum {string} */
                side: "a" | "b";
                /** @enum {string} */
                by: "submitted" | "received";
            } | null;
            /**
             * @description b is earlier work under the same name. No lasting id shows one person, so the match counts
             * @enum {boolean}
             */
            hasSameAuthorName?: true;
            matchedWords?: {
                a: number;
                b: number;
            };
            wordsByMeaning?: {
                a: number;
                b: number;
            };
            measures?: {
                cosine: number | null;
                dice: number | null;
                jaccard: number | null;
                overlap: number | null;
                tfidf?: number | null;
                wordOrder?: number | null;
                byWord?: number | null;
                bySentenceOfA?: number | null;
                bySentenceOfB?: number | null;
                lz78OfA?: number | null;
                lz78OfB?: number | null;
            };
            passages?: {
                a: [
                    number,
                    number
                ];
                b: [
                    number,
                    number
                ];
                /** @enum {string} */
                kind: "verbatim" | "edited" | "reworded" | "paraphrased" | "translated";
                evidence: {
                    by: string;
                    strength?: number;
                    likeness?: {
                        sentences: number;
                        inOrder: number;
                        strength: number;
                        nextBest?: number;
                        others: number;
                    };
                };
                matches: [
                    number,
                    number,
                    number,
                    number
                ][];
                covers?: [
                    number,
                    number,
                    number,
                    number
                ][];
                excuses?: {
                    a?: ("quotation" | "bibliography" | "template" | "shared" | "own")[];
                    b?: ("quotation" | "bibliography" | "template" | "shared" | "own")[];
                };
                /** @enum {string} */
                restsOn?: "quotation" | "bibliography" | "template" | "shared" | "own";
                /** @constant */
                quotationExcusesBoth?: true;
                /** @constant */
                isLong?: true;
            }[];
        };
        Side: {
            submissionId: string;
            /** @description No two documents of a report share one */
            identity: string;
            /** @description The title of the assignment that it was handed in for */
            assignment: string;
            name: string;
            /** @description Its copies in the same upload, such as a team's one for each member */
            otherNames?: string[];
            author?: string;
            authorId?: string;
            /**
             * @description How long the id names this author. Only a lasting one makes earlier work one's own
             * @enum {string}
             */
            authorIdScope?: "lasting" | "assignment" | "check";
            /** @description Of the file, or of a typed text in UTF-8 */
            sha256?: string;
            /** @description The colleague whose course it is from */
            ask?: {
                name: string;
                email: string;
            };
            submittedAt?: string;
            /** Format: date-time */
            receivedAt: string;
            /** @description Set where its file has several versions */
            version?: {
                file: string;
                number: number;
            };
            /** @enum {string} */
            role?: "submission" | "replaced" | "source" | "archived";
        };
        Lead: {
            a: components["schemas"]["Side"];
            b: components["schemas"]["Side"];
            passages?: {
                a: [
                    number,
                    number
                ];
                b: [
                    number,
                    number
                ];
                /** @enum {string} */
                kind: "verbatim" | "edited" | "reworded" | "paraphrased" | "translated";
                evidence: {
                    by: string;
                    strength?: number;
                    likeness?: {
                        sentences: number;
                        inOrder: number;
                        strength: number;
                        nextBest?: number;
                        others: number;
                    };
                };
                matches: [
                    number,
                    number,
                    number,
                    number
                ][];
                covers?: [
                    number,
                    number,
                    number,
                    number
                ][];
                excuses?: {
                    a?: ("quotation" | "bibliography" | "template" | "shared" | "own")[];
                    b?: ("quotation" | "bibliography" | "template" | "shared" | "own")[];
                };
                /** @enum {string} */
                restsOn?: "quotation" | "bibliography" | "template" | "shared" | "own";
                /** @constant */
                quotationExcusesBoth?: true;
                /** @constant */
                isLong?: true;
            }[];
        };
        Verdict: {
            /** @description A submission */
            a: string;
            /** @description With another, the verdict is on their pair */
            b?: string;
            /** @enum {string} */
            decision: "confirmed" | "dismissed" | "undecided";
            /** @default  */
            note: string;
            /**
             * @description How much of it was given on a whole case, whose next verdict replaces that much
             * @enum {string}
             */
            fromCase?: "all" | "decision";
            decidedBy: string;
            /** Format: date-time */
            at: string;
        };
        SetAside: {
            /** @description A document of the report. Alone and with no spans, every match with it is set aside */
            a: string;
            /** @description With another, their pair is */
            b?: string;
            /** @description Only this passage: its start and end in the text of a, and then of b */
            spans?: [
                number,
                number
            ][];
            /**
             * @description Null counts it again
             * @enum {string|null}
             */
            reason: "own-work" | "cited" | "handed-out" | "stock-wording" | "teamwork" | "other" | null;
            /** @default  */
            note: string;
            decidedBy: string;
            /** Format: date-time */
            at: string;
        };
        /** @description What "dittograph map --json" gives */
        Map: {
            device: string;
            width: number;
            height: number;
            quantizationError: number;
            topographicError: number;
            submissionIds: string[];
            /** @description Each submission's cell, numbered row by row */
            cells: (number | null)[];
        } & {
            [key: string]: unknown;
        };
        Student: {
            id: string;
            name: string;
            /** @description If false, the name is their file's */
            isNamed: boolean;
            /** @description Every version, newest first */
            files: (components["schemas"]["Submission"] & {
                /** @description It, or a pair of it, has that verdict */
                isConfirmed: boolean;
            })[];
        };
        Question: {
            submission: components["schemas"]["Submission"];
            other: components["schemas"]["Submission"] & unknown;
            /** @description How much of one of the two matches the other */
            percent: number;
            /** @description The report lists it as not checked, until the answer */
            isHeld: boolean;
        };
        Loss: {
            /** @description Those who would lose some work */
            students: number;
            files: number;
            /** @description Of those files */
            versions: number;
            /** @description Those that would be erased */
            verdicts: number;
            /** @description Of those verdicts */
            confirmed: number;
            /** @description Verdicts in other assignments that would stay, on their own students */
            keptVerdicts: number;
        };
        AuditEntry: {
            /** Format: date-time */
            at: string;
            /** @enum {string} */
            action: "viewed" | "exported" | "uploaded" | "replaced" | "assigned" | "decided" | "deleted" | "created" | "changed" | "reset-access";
            who: string;
            key?: string;
            subject: {
                type: string;
                id: string;
                label: string;
                detail?: string;
                coded?: components["schemas"]["Coded"];
            };
            assignment?: {
                id: string;
                title: string;
            };
            /** @description Up to 20 of those that it concerns, and first those that were searched for */
            essays: {
                submissionId: string;
                reference: string;
                author?: string;
                /** @description Absent once a deleted student's name has lapsed */
                name?: string;
                isDeleted: boolean;
            }[];
            essayCount: number;
        };
        Me: components["schemas"]["Person"] & {
            department: components["schemas"]["Department"];
            uploadBytes: number;
            /** @description One that this server takes */
            hasPassword: boolean;
        };
        Department: {
            name: string;
            /** @description Submissions are deleted so long after they arrived */
            retentionDays: number | null;
            id: string;
            /** @description Send it back with a change, which is refused with 409 if another came first */
            version: string;
        };
        Person: {
            id: string;
            name: string;
            email: string;
            /** @enum {string} */
            role: "teacher" | "administrator";
            /** @description The first administrator, who may add departments */
            isOperator: boolean;
        };
        ArchiveContents: {
            /** @description The whole department's */
            documents: number;
            /** @description The assignments and the past work in it that you may open, newest first */
            collections: {
                id: string;
                title: string;
                kind: string;
                documents: number;
                /** Format: date-time */
                createdAt: string;
            }[];
        };
        ListedDepartment: components["schemas"]["Storage"] & {
            id: string;
            name: string;
            administrators: {
                name: string;
                email: string;
            }[];
            /** @description Someone has signed in to it */
            isInUse: boolean;
        };
        Storage: {
            /** @description Its texts, and its uploads that have not been read */
            storedBytes: number;
            /** @description With null there is no quota */
            quotaMegabytes: number | null;
        };
        Invitation: {
            person: components["schemas"]["Person"];
            /**
             * Format: uri
             * @description Lets them in, once, within seven days
             */
            link: string;
        };
        Colleague: components["schemas"]["Person"] & {
            hasPassword: boolean;
            /** @description They have a password, or have come by single sign-on */
            hasJoined: boolean;
        };
        CoTeacher: {
            id: string;
            name: string;
            email: string;
        };
        Key: {
            id: string;
            name: string;
            start: string;
            owner: string;
            /**
             * @description upload: create assignments, hand in work and follow it. read: change nothing. full: all that its maker may
             * @enum {string}
             */
            scope: "upload" | "read" | "full";
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            expiresAt: string | null;
        };
        Webhooks: {
            total: number;
            items: components["schemas"]["Webhook"][];
            /** @description Where the server's operator lets webhooks go */
            allowedOrigins: string[];
        };
        Webhook: {
            id: string;
            url: string;
            owner: string;
            /** Format: date-time */
            createdAt: string;
        };
        Delivery: {
            /** @description Sent as webhook-id, the same in every attempt */
            id: string;
            /** @enum {string} */
            type: "report.ready" | "test";
            /** @enum {string} */
            state: "waiting" | "delivered" | "failed";
            attempts: number;
            /** @description What came of the latest attempt */
            outcome: string | null;
            coded?: components["schemas"]["Coded"];
            /** Format: date-time */
            nextAttemptAt: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        WaysIn: {
            hasPasswords: boolean;
            /** @description The name of the single sign-on, if there is one */
            provider: string | null;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Assignment = components['schemas']['Assignment'];
export type Problem = components['schemas']['Problem'];
export type Coded = components['schemas']['Coded'];
export type AssignmentInFull = components['schemas']['AssignmentInFull'];
export type Standing = components['schemas']['Standing'];
export type Job = components['schemas']['Job'];
export type Upload = components['schemas']['Upload'];
export type Submission = components['schemas']['Submission'];
export type ListedUpload = components['schemas']['ListedUpload'];
export type SubmissionInFull = components['schemas']['SubmissionInFull'];
export type FoundSubmission = components['schemas']['FoundSubmission'];
export type RankedDocument = components['schemas']['RankedDocument'];
export type Pair = components['schemas']['Pair'];
export type Side = components['schemas']['Side'];
export type Lead = components['schemas']['Lead'];
export type Verdict = components['schemas']['Verdict'];
export type SetAside = components['schemas']['SetAside'];
export type Map = components['schemas']['Map'];
export type Student = components['schemas']['Student'];
export type Question = components['schemas']['Question'];
export type Loss = components['schemas']['Loss'];
export type AuditEntry = components['schemas']['AuditEntry'];
export type Me = components['schemas']['Me'];
export type Department = components['schemas']['Department'];
export type Person = components['schemas']['Person'];
export type ArchiveContents = components['schemas']['ArchiveContents'];
export type ListedDepartment = components['schemas']['ListedDepartment'];
export type Storage = components['schemas']['Storage'];
export type Invitation = components['schemas']['Invitation'];
export type Colleague = components['schemas']['Colleague'];
export type CoTeacher = components['schemas']['CoTeacher'];
export type Key = components['schemas']['Key'];
export type Webhooks = components['schemas']['Webhooks'];
export type Webhook = components['schemas']['Webhook'];
export type Delivery = components['schemas']['Delivery'];
export type WaysIn = components['schemas']['WaysIn'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
