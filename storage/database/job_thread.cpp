#include "storage/database/job_thread.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace hexhold::storage {

JobThread::JobThread(Database database, Deliver deliver)
    : database_{std::move(database)}, deliver_{std::move(deliver)}, thread_{[this] {
        for (Batch batch = wait_for_batch(); !batch.empty(); batch = wait_for_batch()) {
          run_batch(batch);
          report(std::make_shared<Batch>(std::move(batch)));
        }
      }} {}

JobThread::~JobThread() { stop(); }

void JobThread::submit(Job job) {
  std::unique_lock lock{mutex_};
  if (stopping_) {
    lock.unlock();
    deliver_([job = std::move(job)] { job.failed("the server is stopping"); });
    return;
  }
  gathered_.push_back({.job = std::move(job)});
  if (gathered_.size() > 1) return;
  lock.unlock();
  // An idle server gets to this at once. A busy one first reads the other moves that have come in.
  deliver_([this] { hand_over(); });
}

void JobThread::hand_over() {
  {
    const std::scoped_lock lock{mutex_};
    std::ranges::move(gathered_, std::back_inserter(waiting_));
    gathered_.clear();
  }
  wake_.notify_one();
}

void JobThread::stop() {
  hand_over();
  {
    const std::scoped_lock lock{mutex_};
    stopping_ = true;
  }
  wake_.notify_one();
  if (thread_.joinable()) thread_.join();
}

JobThread::Batch JobThread::wait_for_batch() {
  std::unique_lock lock{mutex_};
  wake_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
  return std::exchange(waiting_, {});
}

void JobThread::run_batch(Batch& batch) {
  const Failure failure = try_commit(batch);
  if (!failure) return;
  // One job's fault must not fail the others, so each gets a second try on its own.
  for (Entry& entry : batch) entry.failure = batch.size() > 1 ? try_commit({&entry, 1}) : failure;
}

JobThread::Failure JobThread::try_commit(std::span<const Entry> entries) {
  try {
    Transaction transaction{database_};
    for (const Entry& entry : entries) entry.job.work(database_);
    transaction.commit();
    return std::nullopt;
  } catch (const std::exception& error) {
    return error.what();
  }
}

// The whole job travels, so that what it captured is destroyed on its owner's thread.
void JobThread::report(std::shared_ptr<Batch> batch, std::size_t first) {
  deliver_([this, batch = std::move(batch), first] {
    for (std::size_t next = first; next < batch->size();) {
      const auto [job, failure] = std::exchange((*batch)[next++], {});
      try {
        failure ? job.failed(*failure) : job.succeeded();
      } catch (...) {
        report(batch, next);  // The others must still be told.
        throw;
      }
    }
  });
}

}  // namespace hexhold::storage
