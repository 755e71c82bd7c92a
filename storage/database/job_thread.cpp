#include "storage/database/job_thread.hpp"

#include <utility>

namespace hexhold::storage {

JobThread::JobThread(Database database, Deliver deliver)
    : database_{std::move(database)}, deliver_{std::move(deliver)}, thread_{[this] {
        for (auto batch = wait_for_batch(); !batch.empty(); batch = wait_for_batch())
          run_batch(batch);
      }} {}

JobThread::~JobThread() { stop(); }

void JobThread::submit(Job job) {
  std::unique_lock lock{mutex_};
  if (stopping_) {
    lock.unlock();
    report(std::move(job), "the server is stopping");
    return;
  }
  waiting_.push_back(std::move(job));
  lock.unlock();
  wake_.notify_one();
}

void JobThread::stop() {
  {
    const std::scoped_lock lock{mutex_};
    stopping_ = true;
  }
  wake_.notify_one();
  if (thread_.joinable()) thread_.join();
}

std::vector<Job> JobThread::wait_for_batch() {
  std::unique_lock lock{mutex_};
  wake_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
  return std::exchange(waiting_, {});
}

void JobThread::run_batch(std::span<Job> batch) {
  const Failure failure = try_commit(batch);
  // One job's fault must not fail the others, so each gets a second try on its own.
  const bool try_alone = failure && batch.size() > 1;
  for (Job& job : batch) {
    Failure own_failure = try_alone ? try_commit({&job, 1}) : failure;
    report(std::move(job), std::move(own_failure));
  }
}

JobThread::Failure JobThread::try_commit(std::span<Job> jobs) {
  try {
    Transaction transaction{database_};
    for (const Job& job : jobs) job.work(database_);
    transaction.commit();
    return std::nullopt;
  } catch (const std::exception& error) {
    return error.what();
  }
}

// The whole job travels, so that what it captured is destroyed on its owner's thread.
void JobThread::report(Job job, Failure failure) {
  deliver_([job = std::move(job), failure = std::move(failure)] {
    failure ? job.failed(*failure) : job.succeeded();
  });
}

}  // namespace hexhold::storage
