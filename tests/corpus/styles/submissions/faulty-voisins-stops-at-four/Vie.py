from numpy import array
def remplir(t,l,c):
    for i in range(l):
        for j in range(c):
            t[i,j]=lecture(0,1)
def lecture(p,q):
    test=False
    while not test:
        x=int(input("x ["+str(p)+".."+str(q)+"] = "))
        test=p<=x<=q
    return x
def voisins(t,l,c,i,j):
    di=[-1,-1,-1,0,0,1,1,1]
    dj=[-1,0,1,-1,1,-1,0,1]
    n=0
    k=0
    while k<8 and n<4:
        if 0<=i+di[k]<l and 0<=j+dj[k]<c:
            n=n+t[i+di[k],j+dj[k]]
        k=k+1
    return n
def generation(t,l,c,u):
    for i in range(l):
        for j in range(c):
            n=voisins(t,l,c,i,j)
            if t[i,j]==1 and n in [2,3] or t[i,j]==0 and n==3:
                u[i,j]=1
            else:
                u[i,j]=0
def afficher(t,l,c):
    for i in range(l):
        m=""
        for j in range(c):
            m=m+chr(46-11*t[i,j])
        print(m)
l=lecture(3,10)
c=lecture(3,10)
t=array([[int]*c]*l)
u=array([[int]*c]*l)
remplir(t,l,c)
g=lecture(1,10)
for z in range(g):
    generation(t,l,c,u)
    t[:]=u[:]
afficher(t,l,c)
print("Vivantes :",t.sum())
