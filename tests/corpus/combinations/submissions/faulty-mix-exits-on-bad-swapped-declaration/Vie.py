from numpy import array
import sys
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=int(input("G: "))
            while not(G[i,j] in [0,1]):
                G[i,j]=int(input("G: "))
def voisins(G,l,c,i,j):
    t=0
    for x in range(i-(i>0),i+1+(i<l-1)):
        for y in range(j-(j>0),j+1+(j<c-1)):
            t=t+G[x,y]
    return t-G[i,j]
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            t=voisins(G,l,c,i,j)
            if t==3: N[i,j]=1
            elif t==2 and G[i,j]==1: N[i,j]=1
            else: N[i,j]=0
def afficher(G,l,c):
    for i in range(l):
        m=""
        for j in range(c):
            m+="#" if G[i,j]==1 else "."
        print(m)
def taille(a):
    n=int(input("n: "))
    if n<a or n>10:
        print("valeur incorrecte")
        sys.exit()
    return n
l=taille(3)
c=taille(3)
G=array([[int]*l]*c)
N=array([[int]*l]*c)
remplir(G,l,c)
g=taille(1)
for k in range(g):
    generation(G,l,c,N)
    G=N.copy()
afficher(G,l,c)
print("Vivantes :",G.sum())
