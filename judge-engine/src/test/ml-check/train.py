"""Trains the submission's network, and writes the artifact to standard output."""

import io
import sys
import zipfile

import torch
from sklearn.datasets import load_digits
from submission import network, pixels

torch.manual_seed(1)
digits = load_digits()
seen = [at for at in range(len(digits.target)) if at % 4]
images, labels = pixels(digits.images[seen]), torch.tensor(digits.target[seen])
model = network()
optimiser = torch.optim.Adam(model.parameters(), lr=0.01)
for _ in range(100):
    optimiser.zero_grad()
    torch.nn.functional.cross_entropy(model(images), labels).backward()
    optimiser.step()

weights = io.BytesIO()
torch.save(model.state_dict(), weights)
with zipfile.ZipFile(sys.stdout.buffer, "w", zipfile.ZIP_DEFLATED) as artifact:
    artifact.write("submission.py")
    artifact.writestr("weights.pt", weights.getvalue())
