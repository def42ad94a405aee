package dev.kumite.cli;

import java.util.ArrayDeque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;

/** Does work on several threads, and hands over the results in the order of their items. */
final class InOrder {
    /** How far each thread may run ahead of a slow item, which bounds the results that wait. */
    private static final int AHEAD = 64;

    private InOrder() {}

    /** The results are taken on the calling thread. */
    static <T, R> void map(List<T> items, int threads, Function<T, R> work, Consumer<R> take) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            var waiting = new ArrayDeque<CompletableFuture<R>>();
            for (T item : items) {
                if (waiting.size() == threads * AHEAD) {
                    take.accept(waiting.remove().join());
                }
                waiting.add(CompletableFuture.supplyAsync(() -> work.apply(item), pool));
            }
            waiting.forEach(result -> take.accept(result.join()));
        } finally {
            pool.shutdownNow();
        }
    }
}
