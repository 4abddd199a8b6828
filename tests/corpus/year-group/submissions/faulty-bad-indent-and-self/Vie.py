from numpy import *
def saisie(a,b):
    x=int(input("x ? "))
    while not(a<=x<=b):
        x=int(input("x ? "))
    return x
def remplir(g,l,c):
    for i in range(l):
        for j in range(c):
            g[i][j]=saisie(0,1)
def afficher(g,l,c):
    for i in range(l):
        ch=""
        for j in range(c):
            if g[i][j]==1:
                ch=ch+"#"
             else:
                ch=ch+"."
        print(ch)
def voisins(g,l,c,i,j):
    v=0
    for a in range(l):
        for b in range(c):
            if abs(a-i)<2 and abs(b-j)<2 and g[a][b]==1:
                v=v+1
    return v
def generation(g,l,c,n):
    for i in range(l):
        for j in range(c):
            v=voisins(g,l,c,i,j)
            if v==3:
                n[i][j]=1
            elif v==2:
                n[i][j]=g[i][j]
            else:
                n[i][j]=0
l=saisie(3,10)
c=saisie(3,10)
m=zeros((l,c),int)
n=zeros((l,c),int)
remplir(m,l,c)
g=saisie(1,10)
for i in range(g):
    generation(m,l,c,n)
    m=n.copy()
afficher(m,l,c)
print("Vivantes :",m.sum())
