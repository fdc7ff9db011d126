"""Run by the Python that has QGIS: draws GeoJSON from a memory layer, with and without labels."""

import json
import os
import sys
import time
from statistics import median

from qgis import core
from qgis.PyQt.QtCore import QSize

clock = getattr(time, os.environ["BENCH_CLOCK"])
application = core.QgsApplication([], False)
application.initQgis()
# In millimetres: the 20 pixels below which Marchland names no region of the mainland.
SMALLEST_LABELLED = 20 / 96 * 25.4


def draw(layer):
    settings = core.QgsMapSettings()
    # QGIS's own canvas adds this to the default flags. It simplifies shapes as it draws them.
    settings.setFlag(core.Qgis.MapSettingsFlag.UseRenderingOptimization)
    settings.setLayers([layer])
    settings.setOutputSize(QSize(1600, 1000))
    settings.setOutputDpi(96)
    settings.setExtent(layer.extent())
    began, job = clock(), core.QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    return clock() - began, job.renderedImage()


def add_labels(layer):
    """Names with halos, in QGIS's quickest way: one place to try, and none for a small region."""
    labels, text, halo = (
        core.QgsPalLayerSettings(),
        core.QgsTextFormat(),
        core.QgsTextBufferSettings(),
    )
    halo.setEnabled(True)
    halo.setSize(1.3)
    text.setSize(10)
    for each in (halo, text):
        each.setSizeUnit(core.QgsUnitTypes.RenderPixels)
    text.setBuffer(halo)
    labels.setFormat(text)
    labels.fieldName, labels.minFeatureSize = "name", SMALLEST_LABELLED
    labels.placement = core.QgsPalLayerSettings.OverPoint
    labels.obstacleSettings().setIsObstacle(False)
    layer.setLabeling(core.QgsVectorLayerSimpleLabeling(labels))
    layer.setLabelsEnabled(True)


began = clock()
layer = core.QgsVectorLayer(sys.argv[1], "map", "ogr").materialize(core.QgsFeatureRequest())
_, image = draw(layer)
figures = {"open": clock() - began, "redraw": median(draw(layer)[0] for _ in range(7))}
assert len({image.pixel(x, 300) for x in range(1600)}) > 2, "QGIS drew nothing"
add_labels(layer)
assert draw(layer)[1] != image, "QGIS drew no labels"
figures["labelled"] = median(draw(layer)[0] for _ in range(7))
print(json.dumps(figures), flush=True)
os._exit(0)
