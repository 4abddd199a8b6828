from numpy import array
from random import randint
from math import *
nb=0
viv=0
def saisie_l():
    global l
    l=int(input('l='))
    if not(3<=l<=10):
        saisie_l()
def saisie_c():
    global c
    c=int(input('c='))
    if not(3<=c<=10):
        saisie_c()
def saisie_g():
    global g
    g=int(input('g='))
    if not(1<=g<=10):
        saisie_g()
def remplir(G,l,c):
    for i in range(0,l,1):
        for j in range(0,c,1):
            #G[i,j]=randint(0,1)
            G[i,j]=int(input('G[i,j]='))
            while not(0<=G[i,j]<=1):
                G[i,j]=int(input('G[i,j]='))
def voisins(G,l,c,i,j):
    global nb
    nb=0
    for x in range(0,l,1):
        for y in range(0,c,1):
            if 0<sqrt((x-i)**2+(y-j)**2)<2:
                nb=nb+G[x,y]
    return nb
def generation(G,l,c,N):
    global viv
    viv=0
    for i in range(0,l,1):
        for j in range(0,c,1):
            v=voisins(G,l,c,i,j)
            if v==3 or (v==2 and G[i,j]==1):
                N[i,j]=1
            else:
                N[i,j]=0
def afficher(G,l,c):
    for i in range(0,l,1):
        for j in range(0,c,1):
            if G[i,j]==1:
                print('#',end='')
            else:
                print('.',end='')
        print('\n')
saisie_l()
saisie_c()
G=array([[int()]*c]*l)
N=array([[int()]*c]*l)
remplir(G,l,c)
saisie_g()
for k in range(0,g,1):
    generation(G,l,c,N)
    for i in range(0,l,1):
        for j in range(0,c,1):
            G[i,j]=N[i,j]
            viv=viv+N[i,j]
afficher(G,l,c)
print('Vivantes  : ',viv)
