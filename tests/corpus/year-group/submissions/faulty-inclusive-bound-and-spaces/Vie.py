from numpy import *
def remplir (g,l,c):
    for i in range (l):
        for j in range (c):
            ok=False
            while ok==False:
                g[i,j]=int(input('g[i,j]= '))
                ok=g[i,j]==0 or g[i,j]==1
def voisins (g,l,c,i,j):
    k=0
    for x in range (i-1,i+2):
        for y in range (j-1,j+2):
            if 0<=x<=l and 0<=y<=c and g[x,y]==1:
                k=k+1
    return k-g[i,j]
def generation (g,l,c,n):
    for i in range (l):
        for j in range (c):
            n[i,j]=0
            k=voisins(g,l,c,i,j)
            if k==3 or k==2 and g[i,j]==1:
                n[i,j]=1
    for i in range (l):
        for j in range (c):
            g[i,j]=n[i,j]
def afficher (g,l,c):
    for i in range (l):
        for j in range (c):
            if g[i,j]==0:
                print('.',end=' ')
            else:
                print('#',end=' ')
        print()
def saisie (a,b):
    ok=False
    while ok==False:
        x=int(input('x= '))
        ok=a<=x<=b
    return x
l=saisie(3,10)
c=saisie(3,10)
g=array([[int()]*c]*l)
n=array([[int()]*c]*l)
remplir(g,l,c)
nb=saisie(1,10)
for i in range (nb):
    generation(g,l,c,n)
afficher(g,l,c)
print('Vivantes :',sum(g))
