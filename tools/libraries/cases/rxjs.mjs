import { bufferCount, catchError, concatMap, from, interval, lastValueFrom, map, of, scan, take, throwError, toArray } from "rxjs";

console.log(await lastValueFrom(interval(1).pipe(take(6), scan((sum, n) => sum + n), bufferCount(2), concatMap(pair => from(Promise.resolve(pair))), toArray())));
throwError(() => new Error("bad")).pipe(catchError(error => of(error.message)), map(text => text.toUpperCase())).subscribe(console.log);
