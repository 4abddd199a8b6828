from numpy import*
def lecture(bi,bs):
    n=bi-1
    while n<bi or n>bs:
        print("donner une valeur de",bi,"a",bs)
        n=int(input())
    return n
def remplir(t,l,c):
    for i in range(l):
        for j in range(c):
            t[i,j]=lecture(0,1)
def voisins(t,l,c,i,j):
    i1=max(0,i-1)
    i2=min(l-1,i+1)
    j1=max(0,j-1)
    j2=min(c-1,j+1)
    k=0
    for a in range(i1,i2+1):
        for b in range(j1,j2+1):
            if t[a,b]==1:
                k=k+1
    if t[i,j]==1:
        k=k-1
    return k
def generation(t,l,c,t2):
    for i in range(l):
        for j in range(c):
            k=voisins(t,l,c,i,j)
            if k<2 or k>3:
                t2[i,j]=0
            elif k==3:
                t2[i,j]=1
            else:
                t2[i,j]=t[i,j]
def afficher(t,l,c):
    for i in range(l):
        s=''
        for j in range(c):
            if t[i,j]: s+='#'
            else: s+='.'
        print(s)
l=lecture(3,10)
c=lecture(3,10)
t=zeros((l,c))
t2=zeros((l,c))
remplir(t,l,c)
g=lecture(1,10)
for e in range(g):
    generation(t,l,c,t2)
    t=copy(t2)
afficher(t,l,c)
print("Vivantes :",int(sum(t)))
