"""A small convolutional network, and a little work for each other library of the image."""

import cv2
import numpy
import pandas
import scipy.linalg
import sklearn.cluster
import torch
from torch import nn


def network():
    return nn.Sequential(nn.Conv2d(1, 16, 3), nn.ReLU(), nn.Flatten(), nn.Linear(16 * 36, 10))


def pixels(images):
    return torch.tensor(images, dtype=torch.float32).unsqueeze(1) / 16


def predict(images):
    model = network()
    model.load_state_dict(torch.load("weights.pt"))
    return model(pixels(images)).argmax(1).tolist()


def libraries():
    points = cv2.resize(numpy.eye(4), (8, 8))
    assert round(scipy.linalg.det(numpy.eye(3) @ numpy.eye(3))) == 1
    assert pandas.DataFrame(points).sum().size == 8
    assert len(set(sklearn.cluster.KMeans(2, random_state=0).fit_predict(points))) == 2
    modules = torch, numpy, pandas, sklearn, scipy, cv2
    return ", ".join(f"{module.__name__} {module.__version__}" for module in modules)
