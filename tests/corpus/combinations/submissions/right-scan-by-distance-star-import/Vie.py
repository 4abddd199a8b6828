from numpy import *
from math import sqrt
G=array([[int]*50]*50)
N=array([[int]*50]*50)
def saisir():
    global l,c
    l=int(input('l='))
    while not(l in range(3,11)):
        l=int(input('l='))
    c=int(input('c='))
    while not(c in range(3,11)):
        c=int(input('c='))
saisir()
def REMPLIR(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            G[i,j]=int(input('G['+str(i)+','+str(j)+']='))
            while not(G[i,j] in {0,1}):
                G[i,j]=int(input('G['+str(i)+','+str(j)+']='))
REMPLIR(G,l,c)
def VOISINS(G,l,c,i,j):
    nb=0
    for x in range(1,l+1):
        for y in range(1,c+1):
            if max(abs(x-i),abs(y-j))==1:
                nb=nb+G[x,y]
    return(nb)
def GENERATION(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            v=VOISINS(G,l,c,i,j)
            N[i,j]=0
            if (G[i,j]==1 and 2<=v<=3) or (G[i,j]==0 and v==3):
                N[i,j]=1
def AFFICHER(G,l,c):
    for i in range(1,l+1):
        print()
        for j in range(1,c+1):
            if G[i,j]==0:
                print('.',end='')
            else:
                print('#',end='')
    print()
g=int(input('g='))
while not(g in range(1,11)):
    g=int(input('g='))
for k in range(1,g+1):
    GENERATION(G,l,c,N)
    G=copy(N)
AFFICHER(G,l,c)
print('VIVANTES :',sum(G[1:l+1,1:c+1]))
